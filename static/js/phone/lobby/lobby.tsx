import { useState } from "preact/hooks";
import { t } from "../../core/i18n.ts";
import { LEVELS, may } from "../../core/room.ts";
import { Choice } from "../../ui/controls/controls.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { Invite } from "../../ui/people/invite.tsx";
import { ReactionBar } from "../../ui/reactions.tsx";
import { inOneLine, PartyOffer, Presets } from "../../ui/settings/presets.tsx";
import { Settings } from "../../ui/settings/settings.tsx";
import { TeamChanger } from "../../ui/teams/picker.tsx";
import { usePlayer } from "../../ui/use-player.ts";
import { ShareDevice } from "../device/controls.tsx";
import { WarmUpOffer } from "../lessons/warm-up.tsx";
import { Main } from "../main-part.tsx";
import { YourRecord } from "../record/panel.tsx";
import { PictureSwitch } from "../table/picture-cards.tsx";
import { Crowd } from "./crowd.tsx";
import { Roster } from "./roster.tsx";
import { Start } from "./start.tsx";
import "./lobby.css";

type Level = (typeof LEVELS)[number];

export function Lobby({ room }: RoomProps) {
  const [level, setLevel] = useState<Level | undefined>(undefined);
  // The footer has room for the button that deals or for the reactions, but not for both.
  const Whose = room.is_host ? HostsLobby : GuestsLobby;
  return (
    <>
      <Whose room={room} level={level} setLevel={setLevel} />
      <footer class="foot">
        <PartyOffer room={room} />
        <Start room={room} label={t("lobby.deal")} level={level} />
        {!room.is_host && <ReactionBar />}
      </footer>
    </>
  );
}

/** A guest has just come by the code, and can change no setting, so both are folded away. */
const GuestsLobby = ({ room }: RoomProps) => (
  <Main class="columns">
    <div class="stack">
      <WarmUpOffer room={room} />
      <TeamChanger room={room} person={room.me} />
      <Roster room={room} />
      <Crowd room={room} />
      <ShareDevice room={room} />
    </div>
    <div class="stack">
      <PictureSwitch />
      <Fold title={t("invite")}>
        <Invite room={room} />
      </Fold>
      <Fold title={inOneLine(room)}>
        <Settings room={room} />
      </Fold>
      <YourRecord room={room} />
    </div>
  </Main>
);

function HostsLobby({
  room,
  level = "normal",
  setLevel,
}: RoomProps & { level?: Level; setLevel: (level: Level) => void }) {
  const { ask } = usePlayer();
  const addsBots = may(room, "add_bot") && !room.full;
  const levels = LEVELS.map((level) => [level, t(`level.${level}`)]);
  return (
    <Main class="columns lobby">
      <div class="stack">
        <ShareDevice room={room} />
        <Invite room={room} />
      </div>
      <Presets room={room} />
      <div class="stack">
        <Roster room={room}>
          {addsBots && (
            <li>
              <button class="tile" data-testid="add-bot" onClick={() => ask("add_bot", { level })}>
                <span class="face plus" aria-hidden="true" />
                {t("lobby.add_bot")}
              </button>
            </li>
          )}
        </Roster>
        {addsBots && room.bots_to_fill > 0 && (
          <button class="button" onClick={() => ask("fill_bots", { level })}>
            {t("lobby.fill")}
          </button>
        )}
        <Crowd room={room} />
        <WarmUpOffer room={room} />
        <PictureSwitch />
      </div>
      <div class="stack">
        <Settings room={room} presets={false}>
          {addsBots && (
            <Choice title={t("lobby.level")} options={levels} value={level} choose={setLevel} />
          )}
        </Settings>
        <YourRecord room={room} />
        <ReactionBar />
      </div>
    </Main>
  );
}
