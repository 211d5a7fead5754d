// These parts of a phone's screens differ between a race on the phones and one at a real table.
import { SCREEN_RACE } from "./screen.js";
import { TABLE_RACE } from "./table.js";

/** @import { Result, Room, Settings } from "../../types" */

/**
 * @typedef {object} RaceParts
 * @property {(props: RoomProps & {dealtIn: boolean}) => unknown} Middle fills the ring in a round.
 * @property {(props: RoomProps) => unknown} HandButton stands under the player's cards.
 * @property {(props: RoomProps) => unknown} [WatcherHint] tells a watcher how to race along.
 * @property {(props: RoomProps & {result: Result}) => unknown} AfterResult says what comes next.
 * @property {(room: Room) => string} briefing is read during the countdown.
 */

/** @type {Record<Settings["race"], RaceParts>} */
const RACES = { screen: SCREEN_RACE, table: TABLE_RACE };

/** @param {Room} room */
export const partsOfRace = (room) => RACES[room.settings.race];
