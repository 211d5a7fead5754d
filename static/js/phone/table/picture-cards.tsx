// Picture cards are each player's own choice, and the server knows nothing of it.

import { t } from "../../core/i18n.ts";
import type { LocalPlayer } from "../../core/player.ts";
import { SmallPicture } from "../../ui/art/pictures.tsx";
import { Switch } from "../../ui/controls/controls.tsx";
import { usePlayer, useStore } from "../../ui/use-player.ts";
import "./picture-cards.css";

export function recallPictureCards({ dispatch, memory }: LocalPlayer) {
  if (memory.browser.get("pictures")) dispatch({ type: "pictures_set", pictures: true });
}

const usePictures = () => useStore((s) => s.screen.pictures);

export function PictureSwitch() {
  const { dispatch, memory } = usePlayer();
  const set = (pictures: boolean) => {
    memory.browser.set("pictures", pictures ? "1" : "");
    dispatch({ type: "pictures_set", pictures });
  };
  return (
    <div class="picture-switch">
      <SmallPicture rank="3" />
      <Switch title={t("pictures")} note={t("pictures.why")} on={usePictures()} set={set} />
    </div>
  );
}
