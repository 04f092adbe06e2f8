<!--
@component The buttons in the board's corners: last trick, points, counter, kitty, autoplay and requests. Each corner fills
in the order in which its buttons appear, so that none of them moves. A large table keeps most of them behind one button.
-->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { TableEvent } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { ICONS } from '../../shared/ui/icons';
  import CardRow from '../cards/CardRow.svelte';
  import type { Room } from '../room/room.svelte';
  import { strips } from '../room/strips.svelte';
  import { pointsIn } from '../rules/cards';
  import Counter from './Counter.svelte';
  import PointCards from './PointCards.svelte';
  import { counterStrip } from './preferences';
  import Trick from './Trick.svelte';

  let { room }: { room: Room } = $props();

  let open = $state<'trick' | 'missed' | 'kitty' | 'points' | 'counter' | 'more' | null>(null);
  let missedEvents = $state.raw<TableEvent[]>([]);
  const missed = $derived(room.log.finishedBy(missedEvents));
  const view = $derived(room.view);
  const large = $derived(isTextLarge());
  const playing = $derived(view.phase === 'playing');
  const hasTrick = $derived(playing && view.last_trick);
  const offersAuto = $derived(view.seat !== null && room.inMatch && !room.info.duplicate);
  const hasMore = $derived(offersAuto || room.info.hints || hasTrick || (view.kitty && playing));
  const hasRequests = $derived(strips.folded && strips.count > 0);
  const order = $derived(room.order);
  const captured = $derived(room.log.takenBy((seat) => !view.bankers.includes(seat)));
  const onclose = () => (open = null);

  function dismissMissed() {
    missedEvents = [];
    onclose();
  }

  $effect(() => {
    if (!playing) dismissMissed();
  });

  // The board shows one finished trick. Several in one update mean that the connection was lost.
  $effect(() =>
    room.watch((events) => {
      const iPlayed = events.some((event) => event.type === 'played' && event.seat === view.seat);
      if (room.log.finishedBy(events).length > 1) missedEvents = events;
      else if (iPlayed && open !== 'missed') missedEvents = [];
    }),
  );
</script>

{#snippet tool(icon: keyof typeof ICONS, name: string, action: () => void, pressed?: boolean)}
  {const onclick = () => (onclose(), action())}
  <button class={['button', { primary: pressed }]} aria-label={name} aria-pressed={pressed} title={name} {onclick}>
    <Icon name={icon} /><span class="label">{name}</span>
  </button>
{/snippet}
{#snippet points()}
  {#if hasTrick}{@render tool('coins', t.table.pointCards, () => (open = 'points'))}{/if}
{/snippet}
{#snippet kitty()}
  {#if view.kitty && playing}{@render tool('cards', t.table.kitty, () => (open = 'kitty'))}{/if}
{/snippet}
{#snippet auto()}
  {#if offersAuto}
    {@render tool('robot', t.room.auto, () => room.act({ type: 'auto', on: !room.auto }), room.auto)}
  {/if}
{/snippet}
{#snippet counter()}
  {#if room.info.hints && large}
    {@render tool('tally', t.table.counter, () => (open = 'counter'))}
  {:else if room.info.hints}
    {@render tool('tally', t.table.counter, () => counterStrip.choose(!counterStrip.on), counterStrip.on)}
  {/if}
{/snippet}
{#snippet bell()}
  {#if hasRequests}
    <span class="bell">{@render tool('bell', t.waiting.notices, () => (strips.open = !strips.open), strips.open)}</span>
  {/if}
{/snippet}

<div class={['corner left', { large }]}>
  {#if missed.length}
    <span class="bell">{@render tool('history', t.table.missed(missed.length), () => (open = 'missed'))}</span>
  {:else if hasTrick}
    {@render tool('history', t.table.lastTrick, () => (open = 'trick'))}
  {/if}
  {#if !large}{@render points()}{/if}
</div>
<div class={['corner right', { large }]}>
  {#if large && hasRequests}
    <span class="icon">{@render bell()}</span>
  {:else if large}
    {#if hasMore}{@render tool('menu', t.comfort.more, () => (open = 'more'))}{/if}
  {:else}
    {@render auto()}{@render counter()}
    <div class="corner low">
      {@render kitty()}{@render bell()}
      {#if room.info.spectators.length && !hasRequests}
        <span class="watchers" role="img" aria-label={t.room.watching(room.info.spectators.length)}>
          <Icon name="eye" />{room.info.spectators.length}
        </span>
      {/if}
    </div>
  {/if}
</div>
{#if captured.length && playing && view.counts.length <= 4}
  <div class="captured"><CardRow cards={captured} {order} /></div>
{/if}

{#if open === 'trick' && view.last_trick}
  <Dialog title={t.table.lastTrick} {onclose}><Trick {room} trick={view.last_trick} /></Dialog>
{:else if open === 'missed'}
  <Dialog title={t.table.missedTricks} onclose={dismissMissed}>
    {#each missed as trick, place (place)}<Trick {room} {trick} />{/each}
  </Dialog>
{:else if open === 'points'}
  <Dialog title={t.table.pointCardsTaken} {onclose}><PointCards {room} /></Dialog>
{:else if open === 'counter' && room.info.hints}
  <Dialog title={t.table.counterTitle} {onclose}><Counter {room} /></Dialog>
{:else if open === 'more'}
  <Dialog title={t.comfort.more} {onclose}>
    {@render auto()}{@render counter()}{@render points()}{@render kitty()}
  </Dialog>
{:else if open === 'kitty' && view.kitty}
  <Dialog title={t.table.kitty} {onclose}>
    <div class="cards"><CardRow cards={view.kitty} {order} /></div>
    <p class="soft summary">{t.cards.points(pointsIn(view.kitty))}</p>
  </Dialog>
{/if}

<style>
  .corner {
    position: absolute;
    top: var(--margin);
    display: flex;
    align-items: flex-start;
    gap: 2px;
    font-size: var(--plate-text);
  }

  .left {
    left: var(--edge);
    max-width: var(--ring-corner);
  }

  .right {
    right: var(--edge);
    bottom: 2px;
    flex-direction: row-reverse;
    pointer-events: none;
  }

  .low {
    inset: auto 0 0 auto;
    flex-direction: inherit;
  }

  @media (orientation: landscape) {
    .low {
      position: static;
    }
  }

  .corner .button {
    flex-direction: column;
    gap: 0;
    min-width: 29px;
    height: var(--seat-height);
    min-height: 0;
    padding: 0 max(0.25em, 1.2vmin - 2px);
    border-radius: 0.8em;
    font-weight: 400;
    line-height: 1.1;
    white-space: nowrap;
    pointer-events: auto;
  }

  .corner .label {
    display: var(--tool-words, block);
    min-width: 2.6em;
  }

  .large .button {
    max-width: calc(var(--ring-corner) - 4px);
    white-space: normal;
  }

  .large:not(.right) :global(svg),
  .large > .button :global(svg),
  .icon .label {
    display: none;
  }

  .icon .button {
    width: 3em;
  }

  .bell {
    display: contents;
  }

  .bell .button {
    color: var(--on-accent);
    background: var(--accent);
  }

  .watchers {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 29px;
    height: var(--seat-height);
    color: var(--text-soft);
    line-height: 1.1;
  }

  /* A large screen has room to leave the attackers' point cards face up. */
  .captured {
    --card-width: 40px;
    position: absolute;
    top: calc(var(--margin) + var(--seat-height) + var(--space-2));
    left: var(--edge);
    display: none;
    width: var(--side);
  }

  @media (min-width: 1000px) and (min-height: 800px) and (orientation: landscape) {
    .captured {
      display: block;
    }
  }

  .cards {
    --card-width: 56px;
    display: flex;
    justify-content: center;
  }

  .summary {
    text-align: center;
  }
</style>
