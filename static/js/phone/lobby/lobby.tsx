// The lobby has one job: who is here, how to invite more, which game, and Deal.
import { may } from "../../core/room.ts";
import { Fold } from "../../ui/controls/fold.tsx";
import { usualLevel } from "../../ui/people/bots.tsx";
import { Invite } from "../../ui/people/invite.tsx";
import { ReactionBar } from "../../ui/reactions.tsx";
import { PartyOffer, Presets } from "../../ui/settings/presets.tsx";
import { TeamChanger } from "../../ui/teams/picker.tsx";
import { useWords } from "../../ui/use-words.ts";
import { ShareDevice } from "../device/controls.tsx";
import { useWarmedUp, WarmUpOffer } from "../lessons/warm-up.tsx";
import { Main } from "../main-part.tsx";
import { usePlayer } from "../player/use-player.tsx";
import { Crowd } from "./crowd.tsx";
import { Roster } from "./roster.tsx";
import { Start } from "./start.tsx";
import "./lobby.css";

export function Lobby({ room }: RoomProps) {
  const t = useWords();
  const warmedUp = useWarmedUp(room);
  // The footer has room for the button that deals or for the reactions, but not for both.
  return (
    <>
      {room.is_host ? <HostsLobby room={room} /> : <GuestsLobby room={room} warmedUp={warmedUp} />}
      <footer class="foot">
        <PartyOffer room={room} />
        <Start room={room} label={t("lobby.deal")} />
        {!room.is_host && <ReactionBar />}
      </footer>
    </>
  );
}

/** A guest has just come by the code, so that is folded away. */
function GuestsLobby({ room, warmedUp }: RoomProps & { warmedUp: boolean }) {
  const t = useWords();
  return (
    <Main class="columns">
      <div class="stack">
        {!warmedUp && <WarmUpOffer room={room} />}
        <TeamChanger room={room} person={room.me} />
        <Roster room={room} />
        <Crowd room={room} />
        <ShareDevice room={room} />
      </div>
      <div class="stack">
        <Games room={room} />
        <Fold title={t("invite")}>
          <Invite room={room} />
        </Fold>
      </div>
    </Main>
  );
}

function HostsLobby({ room }: RoomProps) {
  const t = useWords();
  const { ask } = usePlayer();
  return (
    <Main class="columns lobby">
      <Invite room={room} />
      <div class="stack">
        <Roster room={room}>
          {may(room, "add_bot") && !room.full && (
            <li>
              <button
                class="tile"
                data-testid="add-bot"
                onClick={() => ask("add_bot", { level: usualLevel(room) })}
              >
                <span class="face plus" aria-hidden="true" />
                {t("lobby.add_bot")}
              </button>
            </li>
          )}
        </Roster>
        <Crowd room={room} />
        <ShareDevice room={room} />
      </div>
      <Games room={room} />
    </Main>
  );
}

function Games({ room }: RoomProps) {
  const t = useWords();
  const { openSheet } = usePlayer();
  return (
    <div class="games stack">
      <Presets room={room} />
      <button class="link" onClick={() => openSheet({ name: "settings" })}>
        {t("settings.more")}
      </button>
    </div>
  );
}
