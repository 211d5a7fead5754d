// Picture cards are each player's own choice, and the server knows nothing of it.

import { SmallPicture } from "../../ui/art/pictures.tsx";
import { Switch } from "../../ui/controls/controls.tsx";
import { useWords } from "../../ui/use-words.ts";
import type { LocalPlayer } from "../player/player.ts";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import "./picture-cards.css";

export function recallPictureCards({ setScreen, memory }: LocalPlayer) {
  if (memory.browser.get("pictures")) setScreen({ pictures: true });
}

export const usePictures = () => usePlayerStore((s) => s.screen.pictures);

export function PictureSwitch() {
  const t = useWords();
  const { setScreen, memory } = usePlayer();
  const set = (pictures: boolean) => {
    memory.browser.set("pictures", pictures ? "1" : "");
    setScreen({ pictures });
  };
  return (
    <div class="picture-switch">
      <SmallPicture rank="3" />
      <Switch title={t("pictures")} note={t("pictures.why")} on={usePictures()} set={set} />
    </div>
  );
}
