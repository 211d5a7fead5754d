import { useState } from "preact/hooks";
import { inHeat } from "../../core/party.ts";
import { may, mayEnd } from "../../core/room.ts";
import { Confirm } from "../../ui/controls/confirm.tsx";
import { Switch } from "../../ui/controls/controls.tsx";
import { Links, ResultsLink } from "../../ui/controls/links.tsx";
import { Keeping } from "../../ui/keeping.tsx";
import { Invite } from "../../ui/people/invite.tsx";
import { ReactionBar } from "../../ui/reactions.tsx";
import { useWords } from "../../ui/use-words.ts";
import { ClosePane, ShareDevice } from "../device/controls.tsx";
import { WarmUpOffer } from "../lessons/warm-up.tsx";
import { Crowd } from "../lobby/crowd.tsx";
import { Roster } from "../lobby/roster.tsx";
import { usePlayer } from "../player/use-player.tsx";
import { YourRecord } from "../record/panel.tsx";
import { leave } from "../seat.ts";
import { canVibrate, hasSilentMode, isMuted, setMuted } from "../sound.ts";
import { PictureSwitch } from "../table/picture-cards.tsx";

export function Menu({ room }: RoomProps) {
  const t = useWords();
  const { openSheet } = usePlayer();
  const WayOut = room.you || room.place ? Leave : ClosePane;
  return (
    <>
      <Sound />
      <PictureSwitch />
      <ShareDevice room={room} inMenu />
      {may(room, "lock") && <Lock room={room} />}
      {mayEnd(room) && (
        <button class="button" onClick={() => openSheet({ name: "end" })}>
          {t("end_game")}
        </button>
      )}
      <WarmUpOffer room={room} inMenu />
      {room.is_host && (
        <button class="button see-everyone" onClick={() => openSheet({ name: "people" })}>
          {t("people")}
        </button>
      )}
      {room.between_games ? (
        <>
          <YourRecord room={room} />
          {room.is_host && <ReactionBar />}
        </>
      ) : (
        <>
          <Crowd room={room} />
          <Invite room={room} />
          <Roster room={room} />
        </>
      )}
      <div class="links">
        <Links />
        {room.game > 0 && <ResultsLink />}
        {may(room, "make_link") && (
          <button class="link" onClick={() => openSheet({ name: "link" })}>
            {t("link")}
          </button>
        )}
        {!room.locked && (
          <a class="link" href="#another" target="_blank" rel="noopener">
            {t("menu.another")}
          </a>
        )}
      </div>
      <WayOut room={room} />
      <Keeping room={room} />
    </>
  );
}

export function Lock({ room }: RoomProps) {
  const t = useWords();
  const { ask } = usePlayer();
  return (
    <Switch
      title={t("lock")}
      note={t("lock.why")}
      on={room.locked}
      set={(locked: boolean) => ask("lock", { locked })}
    />
  );
}

function Sound() {
  const t = useWords();
  const [on, setOn] = useState(!isMuted());
  const set = (on: boolean) => {
    setMuted(!on);
    setOn(on);
  };
  return (
    <Switch
      title={t(canVibrate() ? "sound" : "sound.only")}
      on={on}
      set={set}
      note={hasSilentMode() && t("sound.silent_mode")}
    />
  );
}

/**
 * Leaving is asked about first if it would cost a game, a place in line, the host's role or a locked seat.
 */
function Leave({ room }: RoomProps) {
  const t = useWords();
  const player = usePlayer();
  const act = () => leave(player);
  const label = t("menu.leave");
  const playing = !room.between_games && room.me?.status === "playing";
  const inPlay = playing && (inHeat(room) ? "party" : "game");
  const role = room.is_host && room.people > 1 && "host";
  const cost = room.place ? "line" : inPlay || role || (room.locked && "locked");
  const stays = room.is_owner ? t("menu.leave.owner") : "";
  if (!cost) {
    return (
      <>
        <button class="button" onClick={act}>
          {label}
        </button>
        {stays && <small>{stays}</small>}
      </>
    );
  }
  const question = `${t(`menu.leave.${cost}`)} ${stays}`;
  return <Confirm label={label} question={question} yes={t("menu.leave.yes")} act={act} />;
}
