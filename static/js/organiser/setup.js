import { t } from "../core/i18n.js";
import { html } from "../ui/html.js";
import { PrivateLink } from "../ui/people/private-link.js";
import { Presets } from "../ui/settings/presets.js";
import { Row } from "../ui/settings/settings.js";
import { useTitleField } from "../ui/settings/title.js";
import { usePlayer } from "../ui/use-player.js";

/**
 * The one step before a group sees its code.
 * @param {RoomProps} props
 */
export function Setup({ room }) {
  const { closeSheet } = usePlayer();
  const { field, store } = useTitleField(room);
  const open = async () => (await store()) && closeSheet();
  return html`${field}
    <${Presets} room=${room} />
    <${Row} room=${room} name="names" />
    <${PrivateLink} room=${room} inSetup />
    <button class="button primary" onClick=${open}>${t("organiser.setup.done")}</button>`;
}
