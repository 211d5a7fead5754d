// A race is run on the phones or at a real table. phone/races/ has the screens' parts for each.

/** @import { Room, Settings } from "../../types" */

/**
 * @typedef {object} Race
 * @property {(room: Room) => Settings["variant"] | "real"} lesson names the hints that a newcomer needs: hint.four.NAME.
 * @property {TextKey} tvCaption is what the TV says during a round.
 * @property {boolean} timed is true if reactions are timed, so that a head start would help.
 * @property {boolean} usesSpaceBar says whether hints should name that key.
 */

/** @type {Record<Settings["race"], Race>} */
const RACES = {
  screen: {
    lesson: (room) => room.variant,
    tvCaption: "tv.eyes",
    timed: true,
    usesSpaceBar: true,
  },
  table: { lesson: () => "real", tvCaption: "real.middle", timed: false, usesSpaceBar: false },
};

/** @param {Room} room */
export const raceOf = (room) => RACES[room.settings.race];
