// A race is run on the phones or at a real table. phone/races/ has the screens' parts for each.
import type { Room, Settings } from "../../types";

interface Race {
  /** This names the hints that a newcomer needs: hint.four.NAME. */
  lesson: (room: Room) => Settings["variant"] | "real";
  /** This is what the TV says during a round. */
  tvCaption: TextKey;
  /** This is true if reactions are timed, so that a head start would help. */
  timed: boolean;
  /** This says whether hints should name that key. */
  usesSpaceBar: boolean;
}

const RACES: Record<Settings["race"], Race> = {
  screen: {
    lesson: (room) => room.variant,
    tvCaption: "tv.eyes",
    timed: true,
    usesSpaceBar: true,
  },
  table: { lesson: () => "real", tvCaption: "real.middle", timed: false, usesSpaceBar: false },
};

export const raceOf = (room: Room) => RACES[room.settings.race];
