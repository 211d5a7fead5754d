// Picture cards are each player's own choice, and the server knows nothing of it.

import { t } from "../../core/i18n.js";
import { SmallPicture } from "../../ui/art/pictures.js";
import { Switch } from "../../ui/controls/controls.js";
import { html } from "../../ui/html.js";
import { usePlayer, useStore } from "../../ui/use-player.js";
import "./picture-cards.css";

/** @param {import("../../core/player.js").LocalPlayer} player */
export function recallPictureCards({ dispatch, memory }) {
  if (memory.browser.get("pictures")) dispatch({ type: "pictures_set", pictures: true });
}

const usePictures = () => useStore((s) => s.screen.pictures);

export function PictureSwitch() {
  const { dispatch, memory } = usePlayer();
  const set = (/** @type {boolean} */ pictures) => {
    memory.browser.set("pictures", pictures ? "1" : "");
    dispatch({ type: "pictures_set", pictures });
  };
  return html`<div class="picture-switch">
    <${SmallPicture} rank="3" />
    <${Switch} title=${t("pictures")} note=${t("pictures.why")} on=${usePictures()} set=${set} />
  </div>`;
}
