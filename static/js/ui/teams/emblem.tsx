// A team is known by an emblem as well as a colour.

import type { Translator } from "../../core/translator.ts";
import type { Room } from "../../types";
import { draw, INK, oval } from "../art/draw.tsx";
import "./emblem.css";

export const EMBLEMS = [
  {
    key: "star",
    colour: "#ffc94d",
    shape: "M50 16l10 23 25 2-19 17 6 24-22-13-22 13 6-24-19-17 25-2z",
  },
  { key: "moon", colour: "#9db4ff", shape: "M56 20a31 31 0 1 0 24 42 26 26 0 0 1-24-42z" },
  {
    key: "heart",
    colour: "#ff9a8a",
    shape: "M50 80C28 62 20 52 20 41a15 15 0 0 1 30-3 15 15 0 0 1 30 3c0 11-8 21-30 39z",
  },
  {
    key: "leaf",
    colour: "#a8e6a0",
    shape: "M76 24C40 22 22 40 28 66l-7 9 5 4 8-8c26 6 44-10 42-47z",
  },
  { key: "bolt", colour: "#f7b3f0", shape: "M58 15 28 55h18l-5 30 31-42H54z" },
  {
    key: "drop",
    colour: "#8ce8f5",
    shape: "M50 16C62 34 73 46 73 59a23 23 0 0 1-46 0c0-13 11-25 23-43z",
  },
  { key: "crown", colour: "#ffb060", shape: "M26 72 20 34l18 14 12-24 12 24 18-14-6 38z" },
  { key: "gem", colour: "#e8eef2", shape: "M34 28h32l15 18-31 36-31-36z" },
] as const;

export const readyMadeName = (t: Translator, team: number) => t(`team.${EMBLEMS[team].key}`);

export function Emblem({ team }: { team: number }) {
  const { colour, shape } = EMBLEMS[team];
  return (
    <span class="emblem">
      {draw("0 0 100 100", [
        [oval(50, 50, 49), colour],
        [shape, INK],
      ])}
    </span>
  );
}

/** Gives a player's team, by number and by name, if the room plays in teams. */
export const teamOf = (
  { settings }: Room,
  player?: { team: number | null } | null,
): { team: number; name: string } | null =>
  player?.team == null ? null : { team: player.team, name: settings.teams[player.team] ?? "" };
