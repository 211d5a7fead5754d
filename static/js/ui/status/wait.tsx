import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import { waitText, wayOn, whoCanAct } from "./waits.ts";
import "./wait.css";

/** Says what the table waits for and who can end the wait. With no wait, it says `otherwise`. */
export function WaitStatus({ room, otherwise = "" }: RoomProps & { otherwise?: string }) {
  const t = useWords();
  const who = whoCanAct(t, room);
  return (
    <p role="status">
      {waitText(t, room) || otherwise}
      {who && <small>{who}</small>}
    </p>
  );
}

/** The one button that ends the wait, for someone who may. */
export function WayOn({ room }: RoomProps) {
  const t = useWords();
  const { ask, openSheet } = useViewer();
  const way = wayOn(t, room);
  if (!way) return null;
  // Ending a game cannot be undone, and this button may have said Resume a moment ago.
  const act = () => (way.event[0] === "end_game" ? openSheet({ name: "end" }) : ask(...way.event));
  return (
    <button class="button primary way-on" key={way.label} onClick={act}>
      {way.label}
    </button>
  );
}
