// Whole sets of rules, which the lobby offers before any single setting.

import { may } from "../../core/room.ts";
import type { Preset } from "../../protocol";
import { raceOf } from "../table/races.ts";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import "./presets.css";

/** The host chooses among them, and everyone else sees what they are about to play. */
export function Presets({ room }: RoomProps) {
  const t = useWords();
  const { ask } = useViewer();

  if (!may(room, "use_preset")) {
    return (
      <div class="presets">
        <p class="preset">
          <Summary preset={room.preset} minutes={room.minutes} />
        </p>
      </div>
    );
  }
  return (
    <div class="presets" role="group" aria-label={t("preset")}>
      {room.presets.map((it) => (
        <button
          class="preset"
          aria-pressed={it.preset === room.preset}
          data-testid={`preset-${it.preset}`}
          onClick={() => it.preset === room.preset || ask("use_preset", { preset: it.preset })}
        >
          <Summary
            preset={it.preset}
            minutes={it.preset === room.preset ? room.minutes : it.minutes}
          />
        </button>
      ))}
      {!room.presets.some((it) => it.chosen) && (
        <div class="tip">
          <small>{t("preset.own")}</small>
          <button class="link" onClick={() => ask("use_preset", { preset: room.preset })}>
            {t("preset.reset")}
          </button>
        </div>
      )}
    </div>
  );
}

function Summary({ preset, minutes }: Pick<Preset, "preset" | "minutes">) {
  const t = useWords();
  return (
    <>
      <b>{t(`preset.${preset}`)}</b>
      <span>{t("preset.minutes", { count: minutes })}</span>
      <small>{t(`preset.${preset}.why`)}</small>
    </>
  );
}

/** The host is offered a party as soon as a fourteenth person wants to play. */
export function PartyOffer({ room }: RoomProps) {
  const t = useWords();
  const { ask } = useViewer();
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
