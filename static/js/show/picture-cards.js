// Picture cards are each phone's own choice, and the server knows nothing of it.
import { SmallPicture } from "../art/pictures.js";
import { html } from "../html.js";
import { t } from "../i18n.js";
import { Switch } from "../parts/controls.js";
import { dispatch, useStore } from "../state/store.js";
import { browserStorage } from "../storage.js";

export function recallPictureCards() {
  if (browserStorage.get("pictures")) dispatch({ type: "pictures_set", pictures: true });
}

export const usePictures = () => useStore((s) => s.screen.pictures);

export function PictureSwitch() {
  const set = (/** @type {boolean} */ pictures) => {
    browserStorage.set("pictures", pictures ? "1" : "");
    dispatch({ type: "pictures_set", pictures });
  };
  return html`<div class="picture-switch">
    <${SmallPicture} rank="3" />
    <${Switch} title=${t("pictures")} note=${t("pictures.why")} on=${usePictures()} set=${set} />
  </div>`;
}
