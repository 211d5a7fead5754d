import { t } from "../core/i18n.ts";
import { PrivateLink } from "../ui/people/private-link.tsx";
import { Presets } from "../ui/settings/presets.tsx";
import { Row } from "../ui/settings/settings.tsx";
import { useTitleField } from "../ui/settings/title.tsx";
import { usePlayer } from "../ui/use-player.ts";

/** The one step before a group sees its code. */
export function Setup({ room }: RoomProps) {
  const { closeSheet } = usePlayer();
  const { field, store } = useTitleField(room);
  const open = async () => (await store()) && closeSheet();
  return (
    <>
      {field}
      <Presets room={room} />
      <Row room={room} name="names" />
      <PrivateLink room={room} inSetup />
      <button class="button primary" onClick={open}>
        {t("organiser.setup.done")}
      </button>
    </>
  );
}
