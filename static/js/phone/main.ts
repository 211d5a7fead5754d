// The entry point of the room page, which is what a guest's phone shows.
import "../ui/page.css";
import { stayAwake } from "../ui/awake.ts";
import { find } from "../ui/find.ts";
import { owner, slotsToShow } from "./arrive.ts";
import { startDevice } from "./device/device.ts";
import { startSound } from "./sound.ts";

startDevice(find("#app", HTMLElement), owner, slotsToShow).then(() => {
  startSound(navigator.userActivation?.hasBeenActive);
  stayAwake();
});
