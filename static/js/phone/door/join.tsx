import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { boot } from "../../core/boot.ts";
import { inHeat, isParty } from "../../core/party.ts";
import { titleOf } from "../../core/room.ts";
import type { Translator } from "../../core/translator.ts";
import type { Room } from "../../types";
import { PIGS, Pig } from "../../ui/art/pig.ts";
import { Links } from "../../ui/controls/links.tsx";
import { searchable } from "../../ui/people/names.ts";
import { Notice } from "../../ui/status/notice.tsx";
import { TeamPicker } from "../../ui/teams/picker.tsx";
import { useWords } from "../../ui/use-words.ts";
import { ClosePane } from "../device/controls.tsx";
import { Main } from "../main-part.tsx";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { hasSatHere, organisersPage, sit } from "../seat.ts";
import { ClaimForm, useClaimNews } from "./claim-form.tsx";
import { PigPicker } from "./pig-picker.tsx";

function welcome(t: Translator, room: Room | null) {
  const [full, party] = room
    ? [room.full, isParty(room)]
    : [boot.form?.is_full, boot.form?.is_party];
  if (room?.your_seat === "given_away") return t("claim.given_away");
  if (room?.organiser) return t("join.organiser");
  if (full) return t(party ? "join.full.party" : "join.full", { most: boot.largest_party });
  if (!room || room.between_games) return t("tagline");
  return t(inHeat(room) ? "join.late.party" : "join.late");
}

/** A bot's name or a name in line is taken too, but neither has a seat to give back. */
function canBeClaimed(room: Room, name: string): boolean {
  const others = [...room.players.filter((p) => p.bot).map((p) => p.name), ...room.line];
  return !room.organiser && !others.some((other) => searchable(other) === searchable(name));
}

/** Reads the form that the server wrote, just before this one takes over its elements. */
function doneBeforeTheScript(content: HTMLElement) {
  const tapped = content.querySelector(".splash [aria-busy]");
  return {
    name: content.querySelector<HTMLInputElement>(".splash input")?.value,
    tapped: tapped && (tapped.matches(".primary") ? "join" : "watch"),
  };
}

/** room.html draws the same elements in the same order, so that a guest's typing is not disturbed. */
export function Join({ room }: { room: Room | null }) {
  const t = useWords();
  const player = usePlayer();
  const { ask, setScreen, memory } = player;
  const nameBrought = usePlayerStore((s) => s.screen.arrival?.name);
  const [early] = useState(() => doneBeforeTheScript(player.pane.content));
  const [name, setName] = useState(nameBrought || early.name || memory.usualName());
  const [typing, setTyping] = useState(false);
  const [chance] = useState(Math.random);
  const [picked, setPicked] = useState(memory.usualPig);
  const [team, setTeam] = useState<number>();
  const [error, setError] = useState("");
  // The answer to a claim is shown until the guest tries something else.
  const [asked, setAsked] = useState(true);
  useEffect(() => setAsked(true), [room?.claim]);
  useEffect(() => setError((error) => (error === "room_locked" ? "" : error)), [room?.locked]);
  const claimNews = useClaimNews();
  const [busy, setBusy] = useState(!!nameBrought);
  const keysBusy = usePlayerStore((s) => s.screen.device.keysBusy);
  const [claiming, setClaiming] = useState(false);
  const given = room ? room.settings.names === "given" : boot.form?.takes_a_name === false;
  const free = [...PIGS.keys()].filter((pig) => !room?.taken_pigs.includes(pig));
  const pig = free.includes(picked) ? picked : free[Math.floor(chance * free.length)];

  async function join() {
    // The host may have taken a team away since it was picked.
    const stillThere = room?.settings.teams[team ?? -1];
    const { error = "" } = await sit(player, { name, pig, team: stillThere ? team : undefined });
    setError(error);
    setAsked(false);
    setBusy(false);
  }
  useEffect(() => {
    if (busy && room) join();
  }, [busy, !room]);

  const submit = (event?: Event) => {
    event?.preventDefault();
    if (name.trim() || given) setBusy(true);
    else setError("no_name");
    setAsked(false);
  };
  const type = (event: { currentTarget: HTMLInputElement }) => {
    setName(event.currentTarget.value);
    setTyping(true);
    setError("");
  };
  const pick = (pig: number) => {
    setPicked(pig);
    memory.remember("pig", pig);
  };
  const claim = async () => {
    if (await ask("claim_seat", { name })) setAsked(true);
  };
  const watch = () => setScreen({ watching: true });
  useLayoutEffect(() => {
    if (early.tapped) (early.tapped === "join" ? submit : watch)();
  }, []);
  const inLine =
    error === "name_taken" && room?.line.some((it) => searchable(it) === searchable(name));
  const problem = inLine ? t("join.name_in_line") : error && t.explain(error);
  const full = room ? room.full && !room.organiser : boot.form?.is_full;
  const mayHaveSeat = !!room && !room.is_owner && room.people > 0;
  // Under a lock, a guest who has left comes back under the name that they had.
  const returning = !room?.is_owner && !room?.your_seat && hasSatHere(player);
  const nameIsKept = room?.locked && returning && name && !error && !typing;
  // Someone on their way to a seat should not see a form flash by.
  const passing = !!nameBrought || (!room && document.documentElement.matches(".expected"));

  const title = titleOf(room);
  const greeting = (
    <>
      <Notice />
      <div class="welcome">
        <span class="face">
          <Pig pig={room ? pig : 0} face="happy" />
        </span>
        <h1 dir="auto" class={title ? "titled" : undefined}>
          {title || t("join.title", { code: boot.code })}
        </h1>
        <p>{welcome(t, room)}</p>
        {mayHaveSeat && !claiming && !passing && (
          <button type="button" class="link" onClick={() => setClaiming(true)}>
            {t("claim.again")}
          </button>
        )}
      </div>
    </>
  );
  if (claiming && room) {
    return (
      <Main class="door join">
        {greeting}
        <div class="stack">
          <ClaimForm room={room} typed={given ? "" : name} />
          <button class="link" onClick={() => setClaiming(false)}>
            {t("cancel")}
          </button>
        </div>
      </Main>
    );
  }
  return (
    <Main class="door join">
      {greeting}
      <form class={`stack ${passing ? "passing" : ""}`} onSubmit={submit}>
        <PigPicker room={room} value={room ? pig : -1} choose={pick} />
        {room && <TeamPicker room={room} value={team} choose={setTeam} />}
        <p class="problem" role="alert">
          {(error && !asked ? "" : claimNews) ||
            problem ||
            (keysBusy && !given && t("device.keys_busy"))}
        </p>
        {error === "name_taken" && room && room.claim !== "waiting" && canBeClaimed(room, name) && (
          <button type="button" class="button" onClick={claim}>
            {t("claim.ask")}
          </button>
        )}
        {given || nameIsKept ? (
          <p class="given">{t(given ? "join.given" : "rename.locked")}</p>
        ) : (
          <input
            class="field"
            key={keysBusy}
            disabled={keysBusy}
            data-testid="name"
            value={name}
            onInput={type}
            dir="auto"
            placeholder={t("home.name")}
            aria-label={t("home.name")}
            autocomplete="nickname"
            enterkeyhint="go"
          />
        )}
        <button class="button primary" data-testid="join" aria-busy={busy}>
          {t(full ? "join.line" : "home.join")}
        </button>
        <div class="links">
          {room?.organiser ? (
            <a class="link" href={organisersPage(player)}>
              {t("join.organiser.back")}
            </a>
          ) : (
            <button type="button" class="link" onClick={watch}>
              {t("join.watch")}
            </button>
          )}
          {room?.claim && (
            <a class="link" href={`${boot.base}/`}>
              {t("home.create")}
            </a>
          )}
          <ClosePane />
          <Links />
        </div>
      </form>
    </Main>
  );
}

/** An organiser sees this on the way to their own page. */
export function Loading() {
  const t = useWords();
  return (
    <Main class="door join">
      <Notice />
      <div class="welcome" role="status">
        <span class="face">
          <Pig pig={0} />
        </span>
        <h1>{t("join.title", { code: boot.code })}</h1>
        <p>{t("join.loading")}</p>
      </div>
    </Main>
  );
}
