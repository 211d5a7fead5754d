// The shared screen. Its side invites people in, and its stage follows the game.

import { useMemo } from "preact/hooks";
import { boot } from "../core/boot.ts";
import { whyShut } from "../core/room.ts";
import { LanguagePicker } from "../ui/controls/language.tsx";
import { RisingReactions } from "../ui/reactions.tsx";
import { withShortNames } from "../ui/short-names.ts";
import { TwistCard, useAnnouncing } from "../ui/twists/announce.tsx";
import { useSubscription } from "../ui/use-subscription.ts";
import { useStore } from "../ui/use-viewer.ts";
import { useWords, Words } from "../ui/use-words.ts";
import { Counted, Halted, Heat } from "./heat.tsx";
import { Lobby } from "./lobby.tsx";
import { Narrator } from "./narrator.tsx";
import { Result } from "./result.tsx";
import { screenName } from "./screen-name.ts";
import { Side } from "./side.tsx";
import { Soundtrack } from "./sound/soundtrack.tsx";
import { Standings } from "./standings.tsx";
import { Table } from "./table.tsx";
import { Winners } from "./winners.tsx";
import "./shared-screen.css";

const Message = ({ title, text }: { title: string; text: string }) => (
  <div class="message" role="status">
    <img src={`${boot.static}/img/logo.svg`} alt="" />
    <h1>{title}</h1>
    <p>{text}</p>
  </div>
);

const NewTwist = ({ room }: RoomProps) => (
  <>
    <Side room={room} />
    <section class="stage" data-testid={room.tables > 1 ? "heat" : null}>
      <TwistCard room={room} />
    </section>
  </>
);

const SCREENS = {
  lobby: Lobby,
  table: Table,
  result: Result,
  heat: Heat,
  halted: Halted,
  standings: Standings,
  counted: Counted,
  winners: Winners,
};

/** This is drawn inside an element with the class `tv`. */
export function SharedScreen() {
  const t = useWords();
  const words = useMemo(() => withShortNames(t), [t]);
  const room = useStore((s) => s.server.room);
  const link = useStore((s) => s.server.link);
  useSubscription({ screen: true });
  const shut = useStore(whyShut);
  if (shut) return <Message title={t(`shut.${shut}`)} text={t(`shut.${shut}.why`)} />;
  if (!room) return <Message title={t("title")} text={link === "offline" ? t("offline") : ""} />;
  return (
    <Words.Provider value={words}>
      <Show room={room} />
    </Words.Provider>
  );
}

function Show({ room }: RoomProps) {
  const screen = screenName(room);
  const eyesDown = screen === "table" && room.phase === "round";
  const Screen = useAnnouncing(room) && screen !== "halted" ? NewTwist : SCREENS[screen];
  return (
    <>
      <Screen key={screen === "result" && room.deal} room={room} />
      <div class="knobs">
        {screen === "lobby" && <LanguagePicker />}
        <Soundtrack room={room} screen={screen} />
      </div>
      <Narrator room={room} screen={screen} />
      {!eyesDown && <RisingReactions />}
    </>
  );
}
