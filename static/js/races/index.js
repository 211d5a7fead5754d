// A race is run on the phones or at a real table. All that differs is in these two descriptors.
import { SCREEN_RACE } from "./screen.js";
import { TABLE_RACE } from "./table.js";

/** @import { Result, Room, Settings } from "../types" */

/**
 * @typedef {object} Race
 * @property {(props: RoomProps & {dealtIn: boolean}) => unknown} Middle fills the ring in a round.
 * @property {(props: RoomProps) => unknown} HandButton stands under the player's cards.
 * @property {(props: RoomProps) => unknown} [WatcherHint] tells a watcher how to race along.
 * @property {(props: RoomProps & {result: Result}) => unknown} AfterResult says what comes next.
 * @property {(room: Room) => string} briefing is read during the countdown.
 * @property {(room: Room) => Settings["variant"] | "real"} lesson names the hints that a newcomer needs: hint.four.NAME.
 * @property {TextKey} tvCaption is what the TV says during a round.
 * @property {boolean} timed is true if reactions are timed, so that a head start would help.
 * @property {boolean} usesSpaceBar says whether hints should name that key.
 */

/** @type {Record<Settings["race"], Race>} */
const RACES = { screen: SCREEN_RACE, table: TABLE_RACE };

/** @param {Room} room */
export const raceOf = (room) => RACES[room.settings.race];
