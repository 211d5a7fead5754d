// The lobby's lesson: two scripted rounds for the real table screen, with no server.

import { createMemory } from "../../core/memory.ts";
import type { Translator } from "../../core/translator.ts";
import type { Outgoing, Player, Room } from "../../types";
import type { Sender } from "../player/moves.ts";
import { createMoves } from "../player/moves.ts";
import { createPlayerStore } from "../player/player.ts";
import { createReactionClock } from "../player/reaction-clock.ts";

// No rank here is also one of the keys that pass a card.
const SEVENS = ["7S", "7H", "7D", "7C"];
const OTHERS = ["KD", "9C", "QS", "6H", "JD", "8C"];
const NEXT_CARD_MS = 350;
const SIGNAL_MS = 3000;
const FOLLOW_MS = 1500;
const PRAISE_MS = 1600;

// Every hint is given, whatever this player has learned before, and nothing is remembered.
const NOWHERE = { get: () => undefined, set: () => {} };

/**
 * Returns the parts of a player that the lesson replaces, and a function that ends it.
 * `done` is given the time in which they noticed the signal, or null if they were the last.
 */
export function rehearse(
  t: Translator,
  lobby: Room,
  me: Player,
  pictures: boolean,
  done: (ms: number | null) => void,
) {
  const store = createPlayerStore(t);
  const bots = [1, 2, 3].map((n) => {
    return { ...me, id: `bot ${n}`, name: t("bot.normal"), pig: (me.pig + n) % 16, coat: 0 };
  });
  const players = [me, ...bots];
  const dealt = players.map(({ id }) => id);
  let timers: number[] = [];
  let round: { deal: string; cards: (string | null)[]; passes: number } = {
    deal: "",
    cards: [],
    passes: 0,
  };

  const later = (ms: number, act: () => void) => void timers.push(setTimeout(act, ms));
  function stop() {
    timers.forEach(clearTimeout);
    timers = [];
  }
  const isCollecting = () => round.deal === "collect";
  const hasFour = () => SEVENS.every((card) => round.cards.includes(card));
  const signal = (player: string) =>
    store.dispatch({ type: "signal", message: { deal: round.deal, player } });

  function showHand(frozen_ms = 0) {
    const { deal, cards, passes } = round;
    const can_pass = cards.includes(null) || hasFour() ? null : "card";
    const hand = { deal, cards, four: hasFour(), passed_for: false, frozen_ms };
    store.dispatch({ type: "hand", message: { ...hand, can_pass, can_pass_signalled: null } });
    // The hint goes by the player's own count: few passes ask for cards, and many for watching.
    const counts = dealt.map((id) => (id !== me.id ? passes : isCollecting() ? 0 : 99));
    const table = { deal, passes: counts, held: dealt.map(() => 4), piles: dealt.map(() => 0) };
    store.dispatch({ type: "table", message: table });
  }

  function begin(deal: string, cards: string[]) {
    stop();
    round = { deal, cards, passes: 0 };
    const bare = { for_letters: false, lost_while_away: false, signalled: [], news: [] };
    const message = { ...lobby, ...bare, deal, dealt, players };
    store.dispatch({ type: "state", message: { ...message, phase: "round" } });
    showHand();
  }

  function pass(card: string) {
    const slot = round.cards.indexOf(card);
    const wanted = [...(isCollecting() ? SEVENS : []), ...OTHERS];
    const next = wanted.find((it) => !round.cards.includes(it)) ?? card;
    const put = (it: string | null) => {
      round.cards = round.cards.map((held, i) => (i === slot ? it : held));
      showHand();
    };
    round.passes++;
    later(0, () => put(null));
    later(NEXT_CARD_MS, () => put(next));
  }

  function watch() {
    begin("notice", OTHERS.slice(0, 4));
    later(SIGNAL_MS, () => signal(bots[1].id));
    later(SIGNAL_MS + FOLLOW_MS, () => signal(bots[0].id));
    later(SIGNAL_MS + 3 * FOLLOW_MS, () => signal(bots[2].id));
    later(SIGNAL_MS + 3.5 * FOLLOW_MS, () => done(null));
  }

  function grab(ms: number) {
    const { signalled, frozenUntil } = store.getState().server;
    if (frozenUntil || !(hasFour() || signalled.length > 0)) return showHand(lobby.freeze_ms);
    stop();
    signal(me.id);
    if (!isCollecting())
      return later(NEXT_CARD_MS, () => done(signalled.length < bots.length ? ms : null));
    later(PRAISE_MS / 3, () => signal(bots[0].id));
    later(PRAISE_MS / 2, () => signal(bots[2].id));
    later(PRAISE_MS, watch);
  }

  function tell(...[event, fields]: Outgoing) {
    if (event === "pass" && fields.card) pass(fields.card);
    if (event === "grab") grab(fields.reaction_ms ?? 0);
    if (event === "feint") store.dispatch({ type: "feint", message: { ...fields, player: me.id } });
    return true;
  }

  const memory = { ...createMemory(), browser: NOWHERE, tab: NOWHERE };
  const clock = createReactionClock(memory);
  const sender: Sender = {
    tell,
    ask: async () => false,
    send: async (...outgoing) => ({ ok: tell(...outgoing) }),
  };
  store.setScreen({ pictures });
  begin("collect", ["7S", "KD", "7H", "9C"]);
  return { parts: { ...store, memory, clock, moves: createMoves(store, sender, clock) }, stop };
}
