// The room's settings in the lobby. Those who may not change them see the present values.

import { useState } from "preact/hooks";
import { duration, t } from "../../core/i18n.ts";
import { isParty } from "../../core/party.ts";
import { may } from "../../core/room.ts";
import type { Room, Settings as Values } from "../../types";
import { Question } from "../controls/confirm.tsx";
import { Choice } from "../controls/controls.tsx";
import { Fold } from "../controls/fold.tsx";
import { VARIANTS } from "../table/variants.tsx";
import { usePlayer } from "../use-player.ts";
import { PartyOffer, Presets } from "./presets.tsx";
import { TitleField } from "./title.tsx";
import { Teams, Twists } from "./variety.tsx";

/** These are the settings with a few values to choose from. */
type Chosen = Exclude<keyof Values, "title" | "teams" | "twists">;

/**
 * A setting's title is the text setting.KEY. Unless it says otherwise here, a value is labelled
 * setting.KEY.VALUE and explained by setting.KEY.VALUE.why.
 */
interface Setting<Value> {
  offers: Value[] | ((current: Value) => Value[]);
  /** This is true if it is not folded away among the house rules. */
  prominent?: boolean;
  label?: (value: Value) => string;
  note?: (current: Value, room: Room) => string;
  /** This says what else would go. */
  warning?: (value: Value, room: Room) => string;
  /** This compares the values, whichever is chosen. */
  footnote?: () => string;
}

/** The type spells out those keys, so that the loss of any is noticed. */
type Worded = Exclude<Chosen, "variant" | "word" | "heats" | "pace_s">;
type ValueKey = { [Key in Worded]: `setting.${Key}.${Values[Key]}` }[Worded];

const SETTINGS: { [Key in Chosen]: Setting<Values[Key]> } = {
  variant: {
    prominent: true,
    offers: Object.keys(VARIANTS) as Values["variant"][],
    label: (variant) => t(`variant.${variant}`),
    note: (variant) => t(`goal.${variant}`),
    footnote: () => t("variant.compared"),
  },
  word: {
    prominent: true,
    offers: (word) => ["PIG", t("word.offered"), word || "PIG", ""],
    label: (word) => word || t("word.none"),
    note: (word) => t(word ? "word.why" : "word.none.why", { word }),
  },
  format: { offers: ["knockout", "party"] },
  heats: {
    offers: (heats) => [2, 3, 4, 6, 10, heats].sort((a, b) => a - b),
    label: (heats) => `${heats}`,
    note: (heats, room) => t("setting.heats.why", { count: heats * room.rounds_per_heat }),
  },
  catch_up: { offers: [false, true] },
  ending: { offers: ["last_two", "first_out"] },
  passing: { offers: ["flow", "together"] },
  deck: { offers: ["short", "medium", "full"] },
  keep_passing: { offers: [true, false] },
  false_grab: { offers: ["freeze", "lose"] },
  race: {
    offers: ["screen", "table"],
    warning: (value, { players }) =>
      value === "table" && players.some((it) => it.bot) ? t("settings.bots_go") : "",
  },
  names: { offers: ["typed", "given"] },
  pace_s: {
    offers: (pace) => [3, 6, 12, 30, pace].sort((a, b) => a - b),
    label: (pace) => duration(pace * 1000),
    note: (count) => t("setting.pace_s.why", { count }),
  },
};

const BY_THE_BOOK: Partial<Values> = { passing: "together", deck: "short", ending: "last_two" };

/** `presets` is false on a screen that has put them somewhere more prominent. */
export function Settings({
  room,
  presets = true,
  children,
}: RoomProps & { presets?: boolean; children?: unknown }) {
  const editable = may(room, "configure");
  const names = Object.keys(SETTINGS) as Chosen[];
  const rows = (prominent: boolean) =>
    names
      .filter((name) => !!SETTINGS[name].prominent === prominent)
      .filter((name) => !room.unused_settings.includes(name))
      .map((name) => <Row key={name} room={room} name={name} />);
  const wantsFullDeck = [3, 4].includes(room.people) && room.settings.deck === "short";

  return (
    <section class="settings stack">
      {presets && (
        <>
          <PartyOffer room={room} />
          <Presets room={room} />
        </>
      )}
      {rows(true)}
      <Twists room={room} />
      <Teams room={room} />
      {children}
      {editable && wantsFullDeck && (
        <Tip text={t("tip.deck")} label={t("tip.deck.use")} values={{ deck: "full" }} />
      )}
      <Fold title={t("settings.more")}>
        {editable && <TitleField room={room} />}
        {editable && !isParty(room) && (
          <>
            <Tip
              text={t("settings.classic.why")}
              label={t("settings.classic")}
              values={BY_THE_BOOK}
            />
            <OwnWord />
          </>
        )}
        {rows(false)}
      </Fold>
    </section>
  );
}

export function Row<Key extends Chosen>({ room, name }: RoomProps & { name: Key }) {
  const { ask } = usePlayer();
  const current = room.settings[name];
  const keyOf = (value: unknown) => `setting.${name}.${value}` as ValueKey;
  const {
    offers,
    footnote,
    warning,
    label = (value) => t(keyOf(value)),
    note = (value) => t(`${keyOf(value)}.why`),
  } = SETTINGS[name] as Setting<Values[Key]>;
  const values = new Set(Array.isArray(offers) ? offers : offers(current));
  const [pending, setPending] = useState<Values[Key] | null>(null);
  const set = (value: Values[Key]) => ask("configure", { [name]: value });
  const choose = (value: Values[Key]) => (warning?.(value, room) ? setPending(value) : set(value));
  const title = t(`setting.${name as Chosen}`);
  return (
    <>
      <Choice
        title={title}
        value={current}
        note={note(current, room)}
        options={[...values].map((value) => [value, label(value)])}
        choose={may(room, "configure") && choose}
      />
      {pending && (
        <Question
          label={title}
          question={warning?.(pending, room)}
          yes={t("settings.go_on")}
          act={() => set(pending)}
          done={() => setPending(null)}
        />
      )}
      {footnote && <small class="footnote">{footnote()}</small>}
    </>
  );
}

function Tip({ text, label, values }: { text: string; label: string; values: Partial<Values> }) {
  const { ask } = usePlayer();
  return (
    <div class="tip panel">
      <small>{text}</small>
      <button class="button" onClick={() => ask("configure", values)}>
        {label}
      </button>
    </div>
  );
}

function OwnWord() {
  const { send, showRefusal } = usePlayer();
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const word = `${form.get("word")}`.trim();
    // The server would take an empty word to mean one life.
    if (!word) return showRefusal("bad_word");
    const { error } = await send("configure", { word });
    showRefusal(error === "bad_request" ? "bad_word" : error);
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        class="field capitals"
        name="word"
        required
        autocomplete="off"
        placeholder={t("word.own")}
        aria-label={t("word.own")}
      />
      <button class="button">{t("word.use")}</button>
    </form>
  );
}
