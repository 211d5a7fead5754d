import { html } from "../html.js";
import { usePlayer } from "../use-player.js";
import { waitText, wayOn, whoCanAct } from "./waits.js";
import "./wait.css";

/**
 * Says what the table waits for and who can end the wait. With no wait, it says `otherwise`.
 * @param {RoomProps & {otherwise?: string}} props
 */
export function WaitStatus({ room, otherwise = "" }) {
  const who = whoCanAct(room);
  return html`<p role="status">${waitText(room) || otherwise}${who && html`<small>${who}</small>`}</p>`;
}

/**
 * The one button that ends the wait, for someone who may.
 * @param {RoomProps} props
 */
export function WayOn({ room }) {
  const { ask, openSheet } = usePlayer();
  const way = wayOn(room);
  if (!way) return null;
  // Ending a game cannot be undone, and this button may have said Resume a moment ago.
  const act = () => (way.event[0] === "end_game" ? openSheet({ name: "end" }) : ask(...way.event));
  return html`<button class="button primary way-on" key=${way.label} onClick=${act}>${way.label}</button>`;
}
