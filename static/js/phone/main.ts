// The entry point of the room page, which is what a guest's phone shows.
import type { LocalPlayer } from "../core/player.ts";
import "../ui/page.css";
import { boot, readBoot } from "../core/boot.ts";
import { setLanguage, t, titleWith } from "../core/i18n.ts";
import { followLink } from "../core/link.ts";
import { createPlayer } from "../core/player.ts";
import { stayAwake } from "../ui/awake.ts";
import { startDevice } from "./device/device.ts";
import { belongsElsewhere, organisersPage } from "./seat.ts";
import { startSound } from "./sound.ts";

function readFragment({ dispatch, memory }: LocalPlayer) {
  const asked = new URLSearchParams(location.hash.slice(1));
  memory.adoptToken(asked);
  if (asked.has("another")) memory.playAsAnother();
  const [name, practise] = [asked.get("name") ?? "", asked.get("practise") ?? ""];
  dispatch({ type: "arrival_set", arrival: { name, practise, wantsSeat: asked.has("seat") } });
}

async function start() {
  readBoot();
  const invitation = () => t("invite.title", { code: boot.code });
  titleWith(() => [boot.room_title, invitation()].filter(Boolean).join(" · "));
  const player = createPlayer();
  const sentFor = /link=|name=[^&]|seat=/.test(location.hash);
  readFragment(player);
  followLink(player);
  await setLanguage();
  // People share what is in the address bar, and it must not carry a name or a language.
  history.replaceState(history.state, "", location.pathname);
  player.subscribe((state, before) => {
    if (belongsElsewhere(state) && !belongsElsewhere(before))
      location.replace(organisersPage(player));
  });
  await startDevice(document.getElementById("app") as HTMLElement, player, sentFor);
  startSound(navigator.userActivation?.hasBeenActive);
  stayAwake();
}

start();
