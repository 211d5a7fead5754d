// The room's house rules. Those who may not change them see the present values.

import { useState } from "preact/hooks";
import { keysOf } from "../../core/keys-of.ts";
import { may } from "../../core/room.ts";
import type { Translator } from "../../core/translator.ts";
import type { Room, Settings as Values } from "../../types";
import { Question } from "../controls/confirm.tsx";
import { Choice } from "../controls/controls.tsx";
import { DraftField, Problem } from "../controls/draft-field.tsx";
import { useDraft } from "../controls/use-draft.ts";
import { AddBots } from "../people/bots.tsx";
import { VARIANTS } from "../table/variants.tsx";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import { TitleField } from "./title.tsx";
import { Teams, Twists } from "./variety.tsx";

/** These are the settings with a few values to choose from. A preset chooses the format. */
type Chosen = Exclude<keyof Values, "format" | "title" | "teams" | "twists">;

interface Setting<Value> {
  offers: Value[];
  label: (value: Value) => string;
  note: string;
  /** This says what else would go. */
  warning?: (value: Value) => string | false;
  /** This compares the values, whichever is chosen. */
  footnote?: string;
}

const sorted = (...numbers: number[]) => numbers.sort((a, b) => a - b);

function offered(t: Translator, room: Room): { [Key in Chosen]: Setting<Values[Key]> } {
  const { variant, word, heats, pace_s, ...now } = room.settings;
  return {
    variant: {
      offers: keysOf(VARIANTS),
      label: (it) => t(`variant.${it}`),
      note: t(`goal.${variant}`),
      footnote: t("variant.compared"),
    },
    word: {
      offers: ["PIG", t("word.offered"), word || "PIG", ""],
      label: (it) => it || t("word.none"),
      note: t(word ? "word.why" : "word.none.why", { word }),
    },
    heats: {
      offers: sorted(2, 3, 4, 6, 10, heats),
      label: String,
      note: t("setting.heats.why", { count: heats * room.rounds_per_heat }),
    },
    catch_up: {
      offers: [false, true],
      label: (it) => t(`setting.catch_up.${it}`),
      note: t(`setting.catch_up.${now.catch_up}.why`),
    },
    ending: {
      offers: ["last_two", "first_out"],
      label: (it) => t(`setting.ending.${it}`),
      note: t(`setting.ending.${now.ending}.why`),
    },
    passing: {
      offers: ["flow", "together"],
      label: (it) => t(`setting.passing.${it}`),
      note: t(`setting.passing.${now.passing}.why`),
    },
    deck: {
      offers: ["short", "medium", "full"],
      label: (it) => t(`setting.deck.${it}`),
      note: t(`setting.deck.${now.deck}.why`),
    },
    keep_passing: {
      offers: [true, false],
      label: (it) => t(`setting.keep_passing.${it}`),
      note: t(`setting.keep_passing.${now.keep_passing}.why`),
    },
    false_grab: {
      offers: ["freeze", "lose"],
      label: (it) => t(`setting.false_grab.${it}`),
      note: t(`setting.false_grab.${now.false_grab}.why`),
    },
    race: {
      offers: ["screen", "table"],
      label: (it) => t(`setting.race.${it}`),
      note: t(`setting.race.${now.race}.why`),
      warning: (it) =>
        it === "table" && room.players.some(({ bot }) => bot) && t("settings.bots_go"),
    },
    names: {
      offers: ["typed", "given"],
      label: (it) => t(`setting.names.${it}`),
      note: t(`setting.names.${now.names}.why`),
    },
    pace_s: {
      offers: sorted(3, 6, 12, 30, pace_s),
      label: (it) => t.duration(it * 1000),
      note: t("setting.pace_s.why", { count: pace_s }),
    },
  };
}

export function Settings({ room }: RoomProps) {
  const t = useWords();
  const editable = may(room, "configure");
  const used = (name: string) => !room.unused_settings.includes(name);
  const row = (name: Chosen) => used(name) && <Row key={name} room={room} name={name} />;
  const [variant, word, ...rest] = keysOf(offered(t, room));
  const wantsFullDeck = [3, 4].includes(room.people) && room.settings.deck === "short";
  return (
    <section class="settings stack">
      {row(variant)}
      {row(word)}
      {editable && used("word") && <OwnWord />}
      {may(room, "add_bot") && !room.full && <AddBots room={room} />}
      <Twists room={room} />
      <Teams room={room} />
      {editable && wantsFullDeck && <FullDeckTip />}
      {rest.map(row)}
      {editable && <TitleField room={room} />}
    </section>
  );
}

export function Row<Key extends Chosen>({ room, name }: RoomProps & { name: Key }) {
  const t = useWords();
  const { ask } = useViewer();
  const { offers, label, note, warning, footnote } = offered(t, room)[name];
  const [pending, setPending] = useState<Values[Key] | null>(null);
  const set = (value: Values[Key]) => ask("configure", { [name]: value });
  const choose = (value: Values[Key]) => (warning?.(value) ? setPending(value) : set(value));
  const key: Chosen = name;
  const title = t(`setting.${key}`);
  return (
    <>
      <Choice
        title={title}
        value={room.settings[name]}
        note={note}
        options={[...new Set(offers)].map((value) => [value, label(value)])}
        choose={may(room, "configure") && choose}
      />
      {pending && (
        <Question
          label={title}
          question={warning?.(pending) || ""}
          yes={t("settings.go_on")}
          act={() => set(pending)}
          done={() => setPending(null)}
        />
      )}
      {footnote && <small class="footnote">{footnote}</small>}
    </>
  );
}

function FullDeckTip() {
  const t = useWords();
  const { ask } = useViewer();
  return (
    <div class="tip panel">
      <small>{t("tip.deck")}</small>
      <button class="button" onClick={() => ask("configure", { deck: "full" })}>
        {t("tip.deck.use")}
      </button>
    </div>
  );
}

function OwnWord() {
  const t = useWords();
  const { send } = useViewer();
  const draft = useDraft("", async (word) => {
    // The server would take an empty word to mean one life.
    const { error } = word.trim() ? await send("configure", { word: word.trim() }) : {};
    return error === "bad_request" ? "bad_word" : error;
  });
  return (
    <>
      <DraftField label={t("word.own")} capitals {...draft} />
      <Problem error={draft.error} />
    </>
  );
}
