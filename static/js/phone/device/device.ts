// The people who play on this screen: usually one, and on a tablet or a laptop up to four.

import { guardBack } from "../../ui/input/back.ts";
import { areAtOneTable, showFlatTable } from "../flat/table.tsx";
import type { LocalPlayer } from "../player/player.ts";
import { createPlayer } from "../player/player.ts";
import { USUAL_KEYS } from "../player/reducer.ts";
import { showPlayer, startPlayer } from "../screens.tsx";
import { enter } from "../seat.ts";
import { shareSound } from "../sound.ts";
import { isPlayingByKeys, sidesFor } from "./keyboard.ts";
import { arrangePanes, place, roomIn, roundATable, TURNS } from "./layout.ts";
import { MOST_PANES, OWNER, prefixOf, slotsOf } from "./slots.ts";
import { hearEveryTap } from "./taps.ts";
import "./device.css";

type Pane = { player: LocalPlayer; root?: HTMLElement; shown?: ReturnType<typeof showPlayer> };

/** Shows the people in these slots. If the device's owner is among them, they have entered already. */
export async function startDevice(screen: HTMLElement, owner: LocalPlayer, atFirst: number[]) {
  const { browser, playsAsAnother } = owner.memory;
  const slots = slotsOf(owner.memory);
  const panes = new Map<number, Pane>();
  const players = () => [...panes.values()].map(({ player }) => player);
  const isShared = () => panes.size > 1;
  const watchBack = guardBack(players, closeLesson);
  let facing = !!browser.get("facing");
  let keysBusy = false;
  let flat: ReturnType<typeof showFlatTable> | null = null;
  let size = [innerWidth, innerHeight];

  // All share a clock, or seeing a neighbour's signal first would be a head start.
  const newcomer = (slot: number) =>
    enter(createPlayer(prefixOf(slot), owner.getState().t, owner.clock));

  function open(slot: number, player: LocalPlayer) {
    startPlayer(player);
    panes.set(slot, { player });
    watchBack(player);
    player.subscribe(({ server }, before) => {
      if (
        keysBusy !== players().some(isPlayingByKeys) ||
        !!flat !== liesFlat() ||
        server.link !== before.server.link
      )
        queueMicrotask(arrange);
    });
    return player;
  }

  const boxesFor = (count: number, way = facing) => arrangePanes(count, size[0], size[1], way);

  const liesFlat = () =>
    isShared() &&
    [...panes.values()].every(({ shown }) => shown) &&
    boxesFor(panes.size)[1].turn !== boxesFor(panes.size)[0].turn &&
    areAtOneTable(players());

  function arrange() {
    const [count, shared, sides] = [panes.size, isShared(), sidesFor(players())];
    const boxes = shared ? boxesFor(count) : [];
    const hasRoom = !playsAsAnother() && count < MOST_PANES && roomIn(boxesFor(count + 1)) >= 1;
    const turns = shared && boxesFor(count, !facing)[count - 1].turn !== boxes[count - 1].turn;
    keysBusy = players().some(isPlayingByKeys);
    const round = liesFlat() && roundATable(count, size[0], size[1]);
    if (round) flat ??= showFlatTable(screen);
    else flat = flat?.remove() ?? null;
    if (round)
      flat?.draw(
        round.table,
        [...panes.values()].flatMap(({ shown }, i) =>
          shown ? { player: shown.player, turn: TURNS[i], turnOnScreen: round.edges[i].turn } : [],
        ),
      );
    [...panes.values()].forEach(({ player, root, shown }, i) => {
      if (root && shared) place(root, round ? round.edges[i] : boxes[i]);
      shown?.player.pane.measure();
      root?.classList.toggle("edge", !!round);
      const keys = shared ? sides[i] : USUAL_KEYS;
      const device = {
        shared,
        leads: i === 0,
        hasRoom,
        turns,
        facing,
        flat: !!round,
        keys,
        keysBusy,
      };
      player.setScreen({ device });
    });
  }

  /** A pane that is already in a box stays as it is, since it may be in the middle of a race. */
  function show() {
    const shared = isShared();
    const moving = [...panes].filter(([, { root }]) => !root || (root === screen) === shared);
    for (const [, pane] of moving) {
      pane.shown?.hide();
      pane.shown = undefined;
      if (pane.root !== screen) pane.root?.remove();
    }
    // The form that the server wrote is for one person.
    if (shared && moving.length === panes.size) screen.textContent = "";
    document.documentElement.classList.toggle("shared", shared);
    if (shared) screen.setAttribute("role", "main");
    else screen.removeAttribute("role");
    // Each pane has a direction of its own, and the page's must not reach into them.
    if (shared) document.dir = "ltr";
    for (const [, pane] of moving) {
      pane.root = shared ? screen.appendChild(document.createElement("section")) : screen;
      pane.root.classList.toggle("boxed", shared);
    }
    flat = flat?.remove() ?? null;
    arrange();
    for (const [slot, pane] of moving) {
      pane.shown = showPlayer(pane.player, pane.root ?? screen, {
        add,
        turn,
        close: () => close(slot),
      });
    }
    arrange();
    shareSound(shared ? players() : null);
    slots.show([...panes.keys()]);
  }

  function add() {
    if (panes.size === MOST_PANES) return;
    const slot = slots.nextFree([...panes.keys()]);
    open(slot, newcomer(slot)).setLanguage();
    show();
  }

  function close(slot: number) {
    const pane = panes.get(slot);
    // The last pane stays to show its form, and the owner has the screen again at the next visit.
    if (!pane || !isShared()) return slots.show([]);
    if (pane.player.getState().server.room?.outside === "removed") slots.bar(slot);
    panes.delete(slot);
    pane.shown?.hide();
    pane.root?.remove();
    pane.player.close();
    show();
  }

  function turn() {
    facing = !facing;
    browser.set("facing", facing ? "1" : "");
    arrange();
  }

  for (const slot of atFirst) open(slot, slot === OWNER ? owner : newcomer(slot));
  await Promise.all(players().map((player) => player.setLanguage()));
  show();
  hearEveryTap(screen, isShared);
  addEventListener("resize", () => {
    // A keyboard that opens on the screen resizes it, and must not move the pane that it is for.
    if (
      document.activeElement instanceof HTMLInputElement &&
      innerWidth === size[0] &&
      innerHeight < size[1]
    )
      return;
    size = [innerWidth, innerHeight];
    arrange();
  });
}

function closeLesson({ getState, setScreen }: LocalPlayer) {
  const wasOpen = getState().screen.lesson;
  setScreen({ lesson: false });
  return wasOpen;
}
