import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { playersOf } from "../../core/room.ts";
import type { Player } from "../../types";
import { Pig } from "../art/pig.ts";
import { Ice } from "../art/things.ts";
import { ShortName } from "../people/portrait.tsx";
import { useSize } from "../use-size.ts";
import { useStore, useTestIds, useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import type { Point } from "./ring-layout.ts";
import { arrange, pin } from "./ring-layout.ts";
import { variantOf } from "./variants.tsx";
import "./ring.css";

const TALLEST_PILE = 6;

/**
 * The table, with you at the bottom and `children` in the middle. It fills the box it is given.
 * Pass `signalled` to show those players' signals instead of the live signals and feints.
 * `reaching` shows your own signal before the server has answered it.
 * On a flat tablet, `turns` says at which side each of its people is, and `mostSignals` holds back
 * any after the first so many.
 */
export function Ring({
  room,
  signalled,
  reaching,
  turns,
  mostSignals,
  children,
}: RoomProps & {
  signalled?: string[];
  reaching?: boolean;
  turns?: Map<string, number>;
  mostSignals?: number;
  children?: ComponentChildren;
}) {
  const { box, width, height } = useSize();

  const players =
    room.phase === "round" || room.phase === "result"
      ? playersOf(room, room.dealt)
      : room.players.filter((p) => p.status === "playing" || room.phase === "lobby");
  const count = players.length;
  const pinned =
    turns &&
    pin(
      players.map(({ id }) => id),
      turns,
    );
  const places = pinned?.places ?? count;
  const plan = useMemo(() => height && arrange(places, width, height), [places, width, height]);
  if (!plan) return <div class="ring" ref={box} />;

  const mine = players.findIndex((p) => p.id === room.you);
  const spot = (i: number) =>
    plan.spots[pinned?.spots[i % count] ?? (i - Math.max(mine, 0) + count) % count];
  // Cards travel inside the ring: a red one under a chin would pass for a tongue.
  const lane = (i: number) => {
    const { x, y } = spot(i);
    const inward = 1 - (plan.face * 1.05) / Math.hypot(x, y);
    return at({ x: x * inward, y: y * inward });
  };
  const style = {
    "--face": `${plan.face}px`,
    "--text": `${plan.text}px`,
    "--middle": `${plan.middle}px`,
    "--roundness": `${plan.roundness * 50}%`,
  };
  return (
    <div class="ring" ref={box} style={style}>
      <div class="cloth" />
      {players.map((_, i) => (
        <PassedCard index={i} from={lane(i)} to={lane(i + 1)} />
      ))}
      <div class="middle">{children}</div>
      <ul>
        {players.map((player, index) => (
          <Seat
            key={player.id}
            spot={spot(index)}
            turn={turns && (turns.get(player.id) ?? 0)}
            mostSignals={mostSignals}
            room={room}
            player={player}
            index={index}
            signalled={reaching && player.id === room.you ? [player.id] : signalled}
          />
        ))}
      </ul>
    </div>
  );
}

const at = ({ x, y }: Point) => `translate(${Math.round(x)}px, ${Math.round(y)}px)`;

function Seat({
  room,
  player,
  index,
  spot,
  turn,
  mostSignals,
  signalled,
}: RoomProps & {
  player: Player;
  index: number;
  spot: Point;
  turn?: number;
  mostSignals?: number;
  signalled?: string[];
}) {
  const t = useWords();
  const testId = useTestIds();
  const { variant } = room;
  // A flat table is everybody's, so it calls nobody "You".
  const you = player.id === room.you && turn === undefined;
  const { signalFace, feintFace, Token } = variantOf(room);
  const signals = useStore((s) =>
    (signalled ?? s.server.signalled).slice(0, mostSignals).includes(player.id),
  );
  const feints = useStore(
    (s) => !signalled && !signals && s.server.feints.some((feint) => feint.player === player.id),
  );
  // Each try starts the freeze again, and the ice with it.
  const frozen = useStore((s) => s.server.freezes.filter((it) => it.player === player.id).pop());
  const face = signals ? signalFace : feints ? feintFace : "rest";
  // Dots stand for the letters still to come, where they would not crowd out the name.
  const roomy = room.players.length <= 8 && room.spelling.length <= 5;
  const dots = room.for_letters && roomy ? "•".repeat(player.lives) : null;
  return (
    <li
      class={`seat ${you ? "you" : ""} ${player.away ? "away" : ""} ${feints ? `feint-${variant}` : ""}`}
      style={{ transform: `${at(spot)} rotate(${turn ?? 0}deg)` }}
      data-testid={testId("seat")}
      data-player={testId(player.id)}
      data-signalled={testId(`${signals}`)}
    >
      <span class="face">
        <Pig pig={player.pig} coat={player.coat} face={face} />
      </span>
      {frozen && !signals && (
        <span
          key={frozen.until}
          class="ice"
          data-testid="frozen"
          style={{ animationDuration: `${frozen.ms}ms` }}
        >
          <Ice />
        </span>
      )}
      <span class="tag">
        {you ? <bdi>{t("you")}</bdi> : <ShortName name={player.name} among={room.players} />}
        <b dir="auto" translate={false} data-lives={dots}>
          {player.letters}
        </b>
      </span>
      {player.away && (
        <span class="snooze" role="img" aria-label={t("seat.away")}>
          zZ
        </span>
      )}
      {signals && Token && (
        <span class="taken">
          <Token />
        </span>
      )}
      <Pile index={index} />
    </li>
  );
}

function Pile({ index }: { index: number }) {
  const length = useStore((s) => Math.min(s.server.table?.piles[index] ?? 0, TALLEST_PILE));
  return (
    <span class="pile">
      {Array.from({ length }, () => (
        <i />
      ))}
    </span>
  );
}

/** This card slides to the next seat at each pass, without a redraw. */
function PassedCard({ index, from, to }: { index: number; from: string; to: string }) {
  const { subscribe } = useViewer();
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    return subscribe(({ server: { table } }, { server: before }) => {
      if (!table || !before.table || reducedMotion.matches) return;
      if (table.passes[index] > before.table.passes[index]) {
        card.current?.animate({ transform: [from, to], opacity: [1, 1] }, 320);
      }
    });
  }, [index, from, to]);
  return <i class="passed" ref={card} />;
}
