// A heat has more results than anyone could read, so the shared screen tells the best, one by one.
import { useEffect, useState } from "preact/hooks";
import type { Translator } from "../core/translator.ts";
import type { Moment } from "../protocol";
import { ranksName } from "../ui/table/card-names.ts";
import { useWords } from "../ui/use-words.ts";
import { Shout } from "./ticker.tsx";

const EACH_MS = 3500;
const KEPT = 40;

/** Returns those that have been told, the latest first, and whether its time is still running. */
export function useMoments(offered: Moment[], eachMs = EACH_MS) {
  const [{ told, fresh }, set] = useState<{ told: Moment[]; fresh: boolean }>({
    told: [],
    fresh: false,
  });
  const untold = offered.filter(({ deal }) => !told.some((it) => it.deal === deal));
  const next = untold.find(({ kind }) => kind !== told[0]?.kind) ?? untold[0];
  useEffect(() => {
    if (next && !fresh) set({ told: [next, ...told].slice(0, KEPT), fresh: true });
  }, [next?.deal, fresh]);
  useEffect(() => {
    const timer = setTimeout(() => set({ told, fresh: false }), eachMs);
    return () => clearTimeout(timer);
  }, [told]);
  return { told, fresh };
}

function inWords(t: Translator, { kind, who: { name }, value, four }: Moment) {
  const time = t.seconds(value);
  if (kind === "four") return t("race.had", { name, ranks: ranksName(t, four ?? "") });
  if (kind === "quick" || kind === "fooled") return t(`tv.${kind}`, { name, time });
  return t(`callout.${kind}.they`, { name, time, count: value });
}

export function MomentShout({ moment }: { moment: Moment }) {
  const t = useWords();
  const { who, table_no: table } = moment;
  return (
    <Shout
      pig={who.pig}
      coat={who.coat}
      text={inWords(t, moment)}
      note={t("tv.at_table", { table })}
    />
  );
}
