import { untrack } from 'svelte';
import { explain, t } from '../../i18n/language.svelte';
import type { Card, Prompt, Refusal } from '../../protocol';
import type { Room } from '../room/room.svelte';
import { keyed, keysOf, type KeyedCard } from '../rules/cards';
import { cardsOwed, isLastTrick, isListed, ledGroup } from '../rules/options';
import { kindOf, partsOf, type PartKind } from '../rules/parts';
import { forcedCards, movedByTap, withheldSet } from '../rules/picking';
import { SLOW_STAY_MS } from './held-trick.svelte';

/** A drag changes the choice many times, so the server is asked only once it stops. */
const CHECK_DELAY_MS = 100;
const RECHECK_MS = 1000;
const OVERDUE_MS = 1000;
/** Delays before the last cards play themselves, so that the previous play or trick can be seen. */
const LAST_FOLLOW_MS = 500;
const LAST_LEAD_MS = 1300;
/** The delay where the previous play was a choice, and its player may want it back. */
const TAKE_BACK_MS = 3000;

/**
 * The move that I am putting together. An illegal move counts as a foul, so a play is sent only if it is one of the
 * prompt's options, is its default, or has passed the server's `check`. A bury needs only the right number of cards.
 * Construct it while a component initialises.
 */
export class Move {
  readonly #room: Room;
  /** The keys of the raised cards. */
  raised = $state.raw<string[]>([]);
  /** Whether a move was sent a while ago, and the server hasn't answered. */
  overdue = $state(false);
  /** How many hints have raised cards. */
  hints = $state(0);
  #checked = $state.raw<{ checkKey: string; refusal: Refusal | null } | null>(null);
  #sentTurn = $state<number | null>(null);
  /** The turn that my own take-back gave me. It isn't played for me again. */
  #regainedTurn = $state<number | undefined>();

  readonly #playsLastTrick: boolean;

  constructor(room: Room, { playsLastTrick = false } = {}) {
    this.#room = room;
    this.#playsLastTrick = playsLastTrick;
    const checkKey = $derived(this.#checkKey);
    const turn = $derived(this.prompt?.turn);
    $effect(() =>
      room.watch((events) => {
        const mine = events.some(
          (event) => (event.type === 'played' || event.type === 'buried') && event.seat === room.view.seat,
        );
        if (mine || events.some(({ type }) => ['hand_started', 'kitty_taken', 'taken_back'].includes(type)))
          this.raised = [];
        if (events.some((event) => event.type === 'taken_back' && event.seat === room.view.seat))
          this.#regainedTurn = room.prompt?.turn;
      }),
    );
    $effect(() => {
      if (turn !== undefined) untrack(() => this.#raiseForcedPlay());
    });
    $effect(() => (checkKey === null ? undefined : this.#check(checkKey)));
    const lastTurn = $derived(this.#lastTurn);
    $effect(() => (lastTurn === undefined ? undefined : untrack(() => this.#playLast(lastTurn))));
  }

  /** The prompt to bury or play, unless I have answered it or it is about to be answered for me. */
  get prompt(): Prompt | null {
    const { prompt, auto } = this.#room;
    if (this.#lastTurn !== undefined) return null;
    return (prompt?.ask === 'play' || prompt?.ask === 'bury') && !auto && prompt.turn !== this.#sentTurn
      ? prompt
      : null;
  }

  get cards(): Card[] {
    return keyed(this.#room.view.hand).flatMap(({ key, card }) => (this.raised.includes(key) ? [card] : []));
  }

  get owed(): number | null {
    return cardsOwed(this.#room.view, this.#room.match.rules);
  }

  get legal(): boolean {
    if (!this.prompt || !this.#hasRightCount) return false;
    return this.#checkKey === null || (this.#checked?.checkKey === this.#checkKey && !this.#checked.refusal);
  }

  /** Why the raised cards can't be played, in the player's language. */
  get refusalText(): string | null {
    const refusal = this.#checked?.checkKey === this.#checkKey ? this.#checked.refusal : null;
    if (!refusal) return null;
    const { view, match, order } = this.#room;
    const group = t.cards.groups[ledGroup(view, match.rules) ?? 'trumps'];
    const stillHold = (kind: PartKind) => t.table.stillHoldPart(t.cards.one[kind], group);
    if (refusal.code === 'must_follow_suit') return t.table.stillHold(group);
    if (refusal.code === 'must_follow_pairs') return stillHold(withheldSet(this.cards, view, match.rules));
    if (refusal.code === 'throw_not_allowed' && match.rules.throws) return t.table.throwTrumpsOnly;
    if (refusal.code !== 'must_follow_tractor') return explain(refusal);
    if (match.rules.follow === 'whole_tractors') return t.table.stillHoldWhole(group);
    const [tractor = []] = partsOf(view.trick[0]?.cards ?? [], order);
    return stillHold(kindOf(tractor));
  }

  /** Raises or lowers `keys`, starting from `base`. If one card is owed, the last raised replaces any other. */
  set(keys: string[], raise: boolean, base = this.raised) {
    const others = base.filter((key) => !keys.includes(key));
    const raised = raise ? [...others, ...keys] : others;
    this.raised = this.owed === 1 ? raised.slice(-1) : raised;
  }

  /** Raises or lowers a card, with its set or tractor if one is owed. A complete play replaces the rest. */
  tap(held: KeyedCard, base = this.raised) {
    const keys = movedByTap(held, base, this.#room.view, this.#room.match.rules);
    const raise = !base.includes(held.key);
    this.set(keys, raise, raise && keys.length === this.owed ? [] : base);
  }

  async hint() {
    const hint = await this.#room.hint();
    if (!hint?.cards || !this.prompt) return;
    this.raised = keysOf(hint.cards);
    this.hints++;
  }

  async send() {
    const { prompt, cards, legal } = this;
    if (!prompt || !legal) return;
    this.#sentTurn = prompt.turn;
    const timer = setTimeout(() => (this.overdue = true), OVERDUE_MS);
    const answer = await this.#room.act({ type: prompt.ask === 'bury' ? 'bury' : 'play', cards, turn: prompt.turn });
    clearTimeout(timer);
    this.overdue = false;
    if (answer.type === 'error') this.#sentTurn = null;
  }

  /** The prompt's turn, if it asks for my last cards and they are to be played without a tap. */
  get #lastTurn(): number | undefined {
    const { prompt, auto, view } = this.#room;
    if (!this.#playsLastTrick || auto || prompt?.ask !== 'play') return undefined;
    return isLastTrick(view) && prompt.turn !== this.#regainedTurn ? prompt.turn : undefined;
  }

  /**
   * Plays my last cards after a delay, and returns a function that cancels this.
   * A refusal isn't shown, because another tab may have played them first.
   */
  #playLast(turn: number): () => void {
    const { prompt, view, info } = this.#room;
    const play = () => this.#room.ask({ type: 'play', cards: prompt?.default ?? [], turn });
    const followsChoice = view.trick.length === 0 || (view.trick.length === 1 && view.hand.length > 1);
    const pause = view.trick.length ? LAST_FOLLOW_MS : LAST_LEAD_MS;
    const held = info.pace === 'slow' && view.trick.length === 0 ? SLOW_STAY_MS : 0;
    const timer = setTimeout(play, Math.max(held, info.take_backs && followsChoice ? TAKE_BACK_MS : pause));
    return () => clearTimeout(timer);
  }

  get #hasRightCount(): boolean {
    return this.cards.length > 0 && this.cards.length === (this.owed ?? this.cards.length);
  }

  /** A key for the raised cards, if only the server can tell whether they are legal. Any cards may be buried. */
  get #checkKey(): string | null {
    const { prompt, cards } = this;
    return prompt?.ask === 'play' && this.#hasRightCount && !isListed(cards, prompt)
      ? `${prompt.turn} ${cards.join()}`
      : null;
  }

  #raiseForcedPlay() {
    const forced = this.prompt ? keysOf(forcedCards(this.#room.view, this.prompt, this.#room.match.rules)) : [];
    if (!forced.every((key) => this.raised.includes(key)) || forced.length === this.owed) this.raised = forced;
  }

  /** Sends `check`, and retries if it is rate limited. Returns a function that cancels it. */
  #check(checkKey: string): () => void {
    const ask = async () => {
      const answer = await this.#room.ask({ type: 'check', cards: this.cards });
      if (checkKey !== this.#checkKey) return;
      const refusal = answer.type === 'error' ? answer : null;
      if (refusal?.code === 'rate_limited') timer = setTimeout(ask, RECHECK_MS);
      else this.#checked = { checkKey, refusal };
    };
    let timer = setTimeout(ask, CHECK_DELAY_MS);
    return () => clearTimeout(timer);
  }
}
