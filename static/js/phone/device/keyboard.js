// Two people can share a keyboard, with a side each.

/** @import { LocalPlayer } from "../../core/player.js" */

// These are in the same places on QWERTY, QWERTZ and AZERTY.
const SIDES = [
  { cards: "1234", signal: "s", feint: "f" },
  { cards: "7890", signal: "l", feint: "j" },
];

/** @param {LocalPlayer} player */
const sideOf = ({ getState }) => SIDES.find((side) => side === getState().screen.device.keys);

/**
 * Gives each player's side. Nobody's changes while they share, whoever else comes or goes.
 * @param {LocalPlayer[]} players
 */
export function sidesFor(players) {
  const kept = players.map(sideOf);
  const free = SIDES.filter((side) => !kept.includes(side));
  return kept.map((side) => side ?? free.shift() ?? null);
}

/** @param {LocalPlayer} player */
export function isPlayingByKeys(player) {
  const { server, screen } = player.getState();
  return screen.keyboard && !!sideOf(player) && !!server.hand;
}
