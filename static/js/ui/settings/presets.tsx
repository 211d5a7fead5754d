// Whole sets of rules, which the lobby offers before any single setting.

import { t } from "../../core/i18n.ts";
import { isParty } from "../../core/party.ts";
import { may } from "../../core/room.ts";
import type { Preset } from "../../protocol";
import type { Room } from "../../types";
import { raceOf } from "../table/races.ts";
import { usePlayer } from "../use-player.ts";
import "./presets.css";

/** House rules that match no preset are still a kind of Classic or a kind of Party. */
const nearest = (room: Room): Pick<Preset, "preset" | "minutes"> =>
  room.presets.find((it) => it.chosen) ?? {
    preset: isParty(room) ? "party" : "pig",
    minutes: room.minutes,
  };

export const inOneLine = (room: Room) =>
  `${t(`preset.${nearest(room).preset}`)} · ${t(`variant.${room.settings.variant}`)}`;

/** The host chooses among them, and everyone else sees what they are about to play. */
export function Presets({ room }: RoomProps) {
  const { ask } = usePlayer();
  const shown = nearest(room);
  if (!may(room, "use_preset")) {
    return (
      <div class="presets">
        <p class="preset">
          <Summary {...shown} />
        </p>
      </div>
    );
  }
  return (
    <div class="presets" role="group" aria-label={t("preset")}>
      {room.presets.map((it) => (
        <button
          class={`preset ${it.preset === shown.preset ? "nearest" : ""}`}
          aria-pressed={it.chosen}
          data-testid={`preset-${it.preset}`}
          onClick={() => ask("use_preset", { preset: it.preset })}
        >
          <Summary {...it} />
        </button>
      ))}
      {!room.presets.some((it) => it.chosen) && <small>{t("preset.own")}</small>}
    </div>
  );
}

const Summary = ({ preset, minutes }: Pick<Preset, "preset" | "minutes">) => (
  <>
    <b>{t(`preset.${preset}`)}</b>
    <span>{t("preset.minutes", { count: minutes })}</span>
    <small>{t(`preset.${preset}.why`)}</small>
  </>
);

/** The host is offered a party as soon as a fourteenth person wants to play. */
export function PartyOffer({ room }: RoomProps) {
  const { ask } = usePlayer();
  if (!may(room, "use_preset") || !room.outgrown) return null;
  // House rules are kept. With none, the party gets its own preset.
  const plain = room.presets.some((it) => it.chosen);
  const act = () =>
    plain ? ask("use_preset", { preset: "party" }) : ask("configure", { format: "party" });
  return (
    <div class="party-offer tip" role="status">
      <p>
        {t("preset.offer")}
        {!raceOf(room).timed && ` ${t("settings.table_goes")}`}
      </p>
      <button class="button" onClick={act}>
        {t("preset.offer.yes")}
      </button>
    </div>
  );
}
