<!-- @component My cards. Tap or drag across to raise them; by keyboard, arrows move, Space raises and Enter plays. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { prefersReducedMotion } from 'svelte/motion';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { fly } from 'svelte/transition';
  import { t } from '../../i18n/language.svelte';
  import type { Card, View } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { CARD_HEIGHT } from '../cards/grid';
  import { cardDescription } from '../cards/names';
  import type { Room } from '../room/room.svelte';
  import { keyed, keysOf, type KeyedCard } from '../rules/cards';
  import { unplayable } from '../rules/options';
  import { orderOf } from '../rules/order';
  import { kindOf, partsOf } from '../rules/parts';
  import { sizesOf } from '../rules/sizes';
  import { arranged } from '../rules/sorting';
  import { idealCard, LARGE, layHand, placeCards, USUAL, usedHeight, wantedHeight } from './hand-layout';
  import HandPager from './HandPager.svelte';
  import type { Move } from './move.svelte';
  import { bySets, highRight } from './preferences';

  interface Props {
    room: Room;
    view: View;
    move: Move;
    /** The cards that I have just taken from the kitty, which are marked. */
    kitty?: Card[];
    /** Drawn on each card. */
    over?: Snippet<[Card]>;
  }

  let { room, view, move, kitty = [], over }: Props = $props();

  /** How a full hand's cards are usually spread over its suits. */
  const USUAL_SHARES = [0.37, 0.23, 0.2, 0.2];

  let width = $state((innerWidth.current ?? 0) - 8);
  let height = $state(0);

  const rules = $derived(room.match.rules);
  const order = $derived(orderOf(view, rules));
  const owner = $derived(view.seat ?? view.watching ?? 0);
  /** The cards that have been played keep their places, so that the others never change rows. */
  const suits = $derived(
    arranged([...view.hand, ...room.log.playedBy(owner)], order, { bySets: bySets.on, highRight: highRight.on }),
  );
  const laid = $derived(keyed(suits.flat()));
  const heldKeys = $derived(keysOf(view.hand));
  const held = $derived(laid.filter(({ key }) => heldKeys.includes(key)));
  const least = $derived(isTextLarge() ? LARGE : USUAL);
  const ideal = $derived(idealCard(width, innerHeight.current ?? 0, least));
  const full = $derived(sizesOf(rules, view.counts.length).hand);
  const lengths = $derived(suits.map(({ length }) => length));
  const lay = (each: number[], height: number, widest = ideal) => layHand(each, { width, height }, widest, least);
  /** Until play begins the suits can change, and a height that followed them would move the buttons. */
  const wanted = $derived.by(() => {
    const most = wantedHeight(full, width, ideal, least);
    return view.phase === 'playing' ? usedHeight(lay(lengths, most)) : most;
  });
  const layout = $derived.by(() => {
    // The first cards of a deal are no larger than they will be once it is over.
    const usual = USUAL_SHARES.map((share) => Math.round(share * full));
    const widest = view.phase === 'dealing' ? lay(usual, height || wanted).cardWidth : ideal;
    return lay(lengths, height || wanted, widest);
  });
  const places = $derived(
    placeCards(
      laid.map(({ key }) => heldKeys.includes(key)),
      layout,
    ),
  );
  const contentHeight = $derived(
    layout.scrolls ? (places[places.length - 1]?.y ?? 0) + layout.cardHeight : layout.height,
  );
  const scrolls = $derived(layout.scrolls && contentHeight > height);
  const isShort = $derived(layout.cardHeight < layout.cardWidth * CARD_HEIGHT - 2);
  const sets = $derived(partsOf(view.hand, order).filter((part) => part.length > 1));
  const called = $derived((view.calls ?? []).flatMap(({ card, by }) => (by === undefined ? [card] : [])));
  const fromKitty = $derived(keysOf(kitty));
  const dimmed = $derived(unplayable(view, move.prompt, rules));

  let hand: HTMLElement;
  let cursor = $state(0);
  let drag: { card: KeyedCard; from: number; raise: boolean; base: string[] } | null = null;
  let releasedAt = -Infinity;

  // A hand that scrolls shows what a new turn needs, or what a hint has raised.
  const turn = $derived(scrolls ? move.prompt?.turn : undefined);
  $effect(() => {
    void [move.hints, width];
    if (turn !== undefined) untrack(scrollToChoice);
  });

  function scrollToChoice() {
    const { raised } = move;
    const place = held.findIndex(({ key, card }) => (raised.length ? raised.includes(key) : !dimmed.includes(card)));
    hand.parentElement?.scrollTo({ top: (places[place]?.y ?? 0) - layout.raise });
  }

  function markOf({ key, card }: KeyedCard) {
    if (called.includes(card)) return { icon: 'people', name: t.calls.mark } as const;
    return fromKitty.includes(key) ? ({ icon: 'plus', name: t.table.fromKitty } as const) : null;
  }

  function placeAt({ clientX, clientY }: PointerEvent): number {
    const card = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-place]');
    return card ? Number(card.dataset.place) : -1;
  }

  function onpointerdown(event: PointerEvent) {
    const from = placeAt(event);
    const card = held[from];
    if (!card || view.seat === null || event.button !== 0 || !event.isPrimary) return;
    drag = { card, from, raise: !move.raised.includes(card.key), base: move.raised };
    move.tap(card);
  }

  function onpointermove(event: PointerEvent) {
    const to = drag && event.isPrimary ? placeAt(event) : -1;
    if (!drag || to < 0) return;
    if (to === drag.from) return move.tap(drag.card, drag.base);
    const keys = held.slice(Math.min(drag.from, to), Math.max(drag.from, to) + 1).map(({ key }) => key);
    move.set(to < drag.from ? keys.reverse() : keys, drag.raise, drag.base);
  }

  function release(event: PointerEvent) {
    if (drag) releasedAt = event.timeStamp;
    drag = null;
  }

  /** The touch has turned into scrolling, so it wasn't a tap. */
  function cancel(event: PointerEvent) {
    if (drag && scrolls) move.raised = drag.base;
    release(event);
  }

  /** For keyboards and screen readers. A pointer's click is ignored, because pointerdown has already handled it. */
  function click(event: MouseEvent, card: KeyedCard) {
    if (view.seat === null) return;
    if (event.detail === 0 || event.timeStamp - releasedAt > 500) move.tap(card);
  }

  /** The focused card may be about to leave, and the arrows must still work afterwards. */
  function play() {
    hand.focus();
    void move.send();
  }

  function onkeydown(event: KeyboardEvent) {
    const last = held.length - 1;
    const to = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: last }[event.key];
    if (to !== undefined) hand.querySelectorAll('button')[Math.max(0, Math.min(to, last))]?.focus();
    else if (event.key === 'Enter' && move.legal) play();
    else if (event.key === 'Escape') move.raised = [];
    else return;
    event.preventDefault();
  }

  /** A CSS animation would start again each time that sorting moves the element. */
  function dealt(node: Element, x: number) {
    const duration = prefersReducedMotion.current ? 0 : 220;
    return fly(node, { x: (layout.width - layout.cardWidth) / 2 - x, y: -(innerHeight.current ?? 0) * 0.35, duration });
  }

  /** Only this stops iOS from taking a drag that starts near the screen's edge for "go back". */
  const blockEdgeSwipe = (node: HTMLElement) =>
    on(node, 'touchstart', (event) => event.preventDefault(), { passive: false });
</script>

<svelte:window {onpointermove} onpointerup={release} onpointercancel={cancel} />

<!-- The height follows from the width, so a box that was measured for both would change while it was measured. -->
<div class="room-for-hand" bind:clientWidth={width}></div>
<div class="room-for-hand" style:flex-basis="{wanted}px" style:min-height="{least.card}px">
  <HandPager {scrolls} bind:height>
    <div
      class={['hand', { scrolls, large: least === LARGE }]}
      role="toolbar"
      tabindex="-1"
      aria-label={view.seat === null ? t.comfort.handOf(room.nameAt(owner)) : t.table.hand}
      style:width="{layout.width}px"
      style:height="{contentHeight}px"
      style:--card-width="{layout.cardWidth}px"
      style:--card-height="{layout.cardHeight}px"
      bind:this={hand}
      {onpointerdown}
      {onkeydown}
      {@attach !scrolls && blockEdgeSwipe}
    >
      {#each held as { key, card }, place (key)}
        {const { x, y } = $derived(places[place] ?? { x: 0, y: 0 })}
        {const raised = $derived(move.raised.includes(key))}
        {const set = $derived(sets.find((part) => part.includes(card)))}
        {const mark = $derived(markOf({ key, card }))}
        <button
          class={{ dimmed: dimmed.includes(card) }}
          data-place={place}
          data-card={card}
          aria-label={t.common.list([cardDescription(card, order), ...(mark ? [mark.name] : [])])}
          aria-describedby={set && `in-${kindOf(set)}`}
          aria-pressed={raised}
          tabindex={place === Math.min(cursor, held.length - 1) ? 0 : -1}
          style:transform="translate({x}px, {raised ? y - layout.raise : y}px)"
          in:dealt={x}
          onfocus={() => (cursor = place)}
          onclick={(event) => click(event, { key, card })}
        >
          <CardFace
            {card}
            {order}
            wide={least === LARGE}
            covered={isShort || places[place + 1]?.y === y}
            dimmed={dimmed.includes(card)}
          />
          {#if mark}<span class="mark {mark.icon}"><Icon name={mark.icon} /></span>{/if}
          {#if set}
            <span
              class={[
                'tie',
                { tractor: new Set(set).size > 1 },
                {
                  opens: !set.includes(held[place - 1]?.card ?? ''),
                  closes: !set.includes(held[place + 1]?.card ?? ''),
                },
              ]}
            ></span>
          {/if}
          {@render over?.(card)}
        </button>
      {/each}
      {#each Object.entries(t.cards.kinds) as [kind, name] (kind)}<span id="in-{kind}" hidden>{name}</span>{/each}
    </div>
  </HandPager>
</div>

<style>
  .room-for-hand {
    position: relative;
    align-self: center;
    width: min(100% - 8px, 1320px);
  }

  .hand {
    position: relative;
    outline: 0;
    touch-action: none;
  }

  button {
    position: absolute;
    top: 0;
    left: 0;
    border-radius: calc(var(--card-width) * 0.09);
    touch-action: none;
    transition: transform 150ms ease-out;
  }

  .scrolls,
  .scrolls button {
    touch-action: pan-y;
  }

  button[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px #f5a81c,
      0 0 0 3px var(--on-accent);
  }

  /* It lies under the suit, in the part that the next card and the next row leave in sight. */
  .mark {
    position: absolute;
    top: calc(var(--card-width) * 0.72);
    left: 0;
    display: grid;
    place-items: start center;
    width: max(20px, var(--card-width) * 0.42);
    padding: 1px 0 2px;
    border-radius: 0 5px 5px 0;
    color: #fff;
    background: #7b3fa0;
    font-size: calc(var(--card-width) * 0.17);
  }

  .large .mark {
    top: calc(var(--card-width) * 0.24);
    left: calc(var(--card-width) * 0.37);
    width: calc(var(--card-width) * 0.2);
    border-radius: 5px;
    font-size: calc(var(--card-width) * 0.15);
  }

  .plus {
    background: var(--felt-light);
  }

  /* A line along the top joins a set, and a heavier one a tractor. */
  .tie {
    --weight: max(2.5px, var(--card-width) * 0.045);
    position: absolute;
    inset: 0 15% auto 0;
    height: var(--weight);
    background: #2f9e74;
  }

  .tractor {
    --weight: max(3.5px, var(--card-width) * 0.07);
    background: var(--team-even);
  }

  .opens {
    left: 10%;
    border-bottom-left-radius: var(--weight);
  }

  .closes {
    right: 66%;
    border-bottom-right-radius: var(--weight);
  }

  .dimmed .tie {
    opacity: 0.4;
  }

  button:focus-visible {
    outline: 3px solid var(--team-even);
    outline-offset: -3px;
  }
</style>
