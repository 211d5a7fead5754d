// Two people can share a keyboard, with a side each.
import type { LocalPlayer } from "../player/player.ts";

// These are in the same places on QWERTY, QWERTZ and AZERTY.
const SIDES = [
  { cards: "1234", signal: "s", feint: "f", ready: "r" },
  { cards: "7890", signal: "l", feint: "j", ready: "u" },
];

const sideOf = ({ getState }: LocalPlayer) =>
  SIDES.find((side) => side === getState().screen.device.keys);

/** Gives each player's side. Nobody's changes while they share, whoever else comes or goes. */
export function sidesFor(players: LocalPlayer[]) {
  const kept = players.map(sideOf);
  const free = SIDES.filter((side) => !kept.includes(side));
  return kept.map((side) => side ?? free.shift() ?? null);
}

export function isPlayingByKeys(player: LocalPlayer) {
  const { server, screen } = player.getState();
  return screen.keyboard && !!sideOf(player) && !!server.hand;
}
