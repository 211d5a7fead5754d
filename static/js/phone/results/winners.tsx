import { leaderboard } from "../../core/party.ts";
import { finishedEarly } from "../../core/podium.ts";
import { isBuildingUp } from "../../core/reveal.ts";
import { ResultsLink } from "../../ui/controls/links.tsx";
import { ReactionBar } from "../../ui/reactions.tsx";
import { Awards, Podium, TeamPodium, WinsTonight } from "../../ui/results/winners.tsx";
import { PartyOffer } from "../../ui/settings/presets.tsx";
import { useWords } from "../../ui/use-words.ts";
import { Start } from "../lobby/start.tsx";
import { Main } from "../main-part.tsx";
import { usePlayer, usePlayerStore } from "../player/use-player.tsx";
import { NextLevel, YourRecord } from "../record/panel.tsx";
import { Suspense } from "./build-up.tsx";
import { OwnCard } from "./card.tsx";
import { Leaderboard, TeamPanel } from "./score.tsx";

export function Winners({ room }: RoomProps) {
  const t = useWords();
  const { setScreen } = usePlayer();
  const { me, your_result: result } = room;
  const early = finishedEarly(t, room.podium);
  if (usePlayerStore(isBuildingUp)) {
    return <Suspense testId="winners" room={room} title={t("reveal.podium")} />;
  }
  const hasCard = me && result;
  const Steps = room.podium?.teams.length ? TeamPodium : Podium;
  return (
    <>
      <Main class="columns ending" data-testid="winners">
        <div class="stack">
          {hasCard && <OwnCard room={room} me={me} result={result} />}
          <Steps room={room} small={!!hasCard} />
          {early && <p class="why">{early}</p>}
        </div>
        <div class="stack">
          <TeamPanel teams={room.podium?.teams ?? []} yours={result?.team} />
          <NextLevel room={room} />
          <YourRecord room={room} />
          <Leaderboard room={room} title={t("standings.leaders")} rows={leaderboard(room, null)} />
          <Awards room={room} />
          <WinsTonight room={room} />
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
