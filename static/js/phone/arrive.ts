// The room page's first script. It is small, so that its socket opens while the screens download.
import { boot, readBoot } from "../core/boot.ts";
import { noteAskedLanguage } from "../core/language.ts";
import { followLink } from "../core/link.ts";
import { titleWith } from "../ui/viewer.ts";
import { MOST_PANES, OWNER, slotsOf } from "./device/slots.ts";
import { createPlayer } from "./player/player.ts";
import { belongsElsewhere, enter, organisersPage } from "./seat.ts";

readBoot();
noteAskedLanguage();

export const owner = createPlayer();
titleWith(owner, (t) =>
  [boot.room_title, t("invite.title", { code: boot.code })].filter(Boolean).join(" · "),
);

const asked = new URLSearchParams(location.hash.slice(1));
const [name, practise] = [asked.get("name") ?? "", asked.get("practise") ?? ""];
owner.memory.adoptToken(asked);
if (asked.has("another")) owner.memory.playAsAnother();
owner.setScreen({ arrival: name ? { name, practise } : null, wantsSeat: asked.has("seat") });
followLink(owner);
// People share what is in the address bar, and it must not carry a name or a language.
history.replaceState(history.state, "", location.pathname);

owner.subscribe((state, before) => {
  if (belongsElsewhere(state) && !belongsElsewhere(before)) location.replace(organisersPage(owner));
});

// Everyone who was playing here is shown, and the device's owner if the address was meant for them.
const earlier = slotsOf(owner.memory).shown();
const forOwner = name || asked.has("link") || asked.has("seat") || earlier.length === 0;
export const slotsToShow = [...new Set(forOwner ? [OWNER, ...earlier] : earlier)].slice(
  0,
  MOST_PANES,
);
if (slotsToShow.includes(OWNER)) enter(owner);
