import { PrivateLink } from "../ui/people/private-link.tsx";
import { Presets } from "../ui/settings/presets.tsx";
import { Row } from "../ui/settings/settings.tsx";
import { useTitleField } from "../ui/settings/title.tsx";
import { useViewer } from "../ui/use-viewer.ts";
import { useWords } from "../ui/use-words.ts";

/** The one step before a group sees its code. */
export function Setup({ room }: RoomProps) {
  const t = useWords();
  const { closeSheet } = useViewer();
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
