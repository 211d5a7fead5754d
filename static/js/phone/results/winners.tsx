import { leaderboard } from "../../core/party.ts";
import { finishedEarly } from "../../core/podium.ts";
import { isBuildingUp } from "../../core/reveal.ts";
import type { Podium as Ending, OwnResult } from "../../protocol";
import type { Player, Room } from "../../types";
import { ResultsLink } from "../../ui/controls/links.tsx";
import { ReactionBar } from "../../ui/reactions.tsx";
import { type Card, OwnCard } from "../../ui/results/card.tsx";
import { Awards, Podium, TeamPodium, WinsSoFar } from "../../ui/results/winners.tsx";
import { PartyOffer } from "../../ui/settings/presets.tsx";
import { useWords } from "../../ui/use-words.ts";
import { Start } from "../lobby/start.tsx";
import { Main } from "../main-part.tsx";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { NextLevel, YourRecord } from "../record/panel.tsx";
import { Suspense } from "./build-up.tsx";
import { Leaderboard, TeamPanel } from "./score.tsx";

export function Winners({ room }: RoomProps) {
  const t = useWords();
  const { setScreen } = usePlayer();
  const { me, podium, your_result: result } = room;
  const early = finishedEarly(t, room.podium);
  if (usePlayerStore(isBuildingUp)) {
    return <Suspense testId="winners" room={room} title={t("reveal.podium")} />;
  }
  const hasCard = me && result && podium;
  const Steps = room.podium?.teams.length ? TeamPodium : Podium;
  return (
    <>
      <Main class="columns ending" data-testid="winners">
        <div class="stack">
          {hasCard && (
            <OwnCard card={cardOf(room, podium, me, result)} testId={room.heat ? "place" : null} />
          )}
          <Steps room={room} small={!!hasCard} />
          {early && <p class="why">{early}</p>}
        </div>
        <div class="stack">
          <TeamPanel teams={room.podium?.teams ?? []} yours={result?.team} />
          <NextLevel room={room} />
          <YourRecord room={room} />
          <Leaderboard room={room} title={t("standings.leaders")} rows={leaderboard(room, null)} />
          <Awards room={room} />
          <WinsSoFar room={room} />
          <div class="row">
            <ResultsLink look="button" />
            <button class="button" onClick={() => setScreen({ dismissedGame: room.game })}>
              {t("winners.lobby")}
            </button>
          </div>
        </div>
      </Main>
      <footer class="foot">
        <PartyOffer room={room} />
        <Start room={room} label={t("winners.again")} />
        <ReactionBar />
      </footer>
    </>
  );
}

const cardOf = (
  room: Room,
  { format, placed, teams }: Ending,
  me: Player,
  result: OwnResult,
): Card => ({
  ...me,
  ...result,
  format,
  placed,
  won: room.has_won,
  team: teams.find(({ team }) => team === result.team)?.name ?? null,
  awards: room.awards.filter(({ player }) => player === result.id).map(({ award }) => award),
  title: room.settings.title,
  game: room.game,
  at: Date.now(),
});
