// These parts of a phone's screens differ between a race on the phones and one at a real table.

import type { ComponentChildren } from "preact";
import type { Translator } from "../../core/translator.ts";
import type { Result, Room, Settings } from "../../types";
import { SCREEN_RACE } from "./screen.tsx";
import { TABLE_RACE } from "./table.tsx";

export interface RaceParts {
  /** This fills the ring in a round. */
  Middle: (props: RoomProps & { dealtIn: boolean }) => ComponentChildren;
  /** This stands under the player's cards. */
  HandButton: (props: RoomProps) => ComponentChildren;
  /** This tells a watcher how to race along. */
  WatcherHint?: (props: RoomProps) => ComponentChildren;
  /** This says what comes next. */
  AfterResult: (props: RoomProps & { result: Result }) => ComponentChildren;
  /** This is read during the countdown. */
  briefing: (t: Translator, room: Room) => string;
}

const RACES: Record<Settings["race"], RaceParts> = { screen: SCREEN_RACE, table: TABLE_RACE };

export const partsOfRace = (room: Room) => RACES[room.settings.race];
