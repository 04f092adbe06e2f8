<!--
@component The buttons in the board's corners: last trick, points, counter, kitty, autoplay and requests.
A compact table has them in a row, without words unless the screen is wide.
-->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { TableEvent } from '../../protocol';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { ICONS } from '../../shared/ui/icons';
  import { notice } from '../../shared/ui/notice.svelte';
  import CardRow from '../cards/CardRow.svelte';
  import type { Room } from '../room/room.svelte';
  import { strips } from '../room/strips.svelte';
  import { pointsIn } from '../rules/cards';
  import Counter from './Counter.svelte';
  import PointCards from './PointCards.svelte';
  import { isCompact } from './seating';
  import Trick from './Trick.svelte';

  let { room }: { room: Room } = $props();

  let open = $state<'trick' | 'missed' | 'kitty' | 'points' | 'counter' | null>(null);
  let missedEvents = $state.raw<TableEvent[]>([]);
  const missed = $derived(room.log.finishedBy(missedEvents));
  const view = $derived(room.view);
  const compact = $derived(isCompact(room));
  const order = $derived(room.order);
  const captured = $derived(room.log.takenBy((seat) => !view.bankers.includes(seat)));
  const onclose = () => (open = null);

  function toggleStrips() {
    strips.open = !strips.open;
    notice.text = '';
  }

  function dismissMissed() {
    missedEvents = [];
    onclose();
  }

  $effect(() => {
    if (view.phase !== 'playing') dismissMissed();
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

{#snippet tool(icon: keyof typeof ICONS, name: string, onclick: () => void, pressed?: boolean)}
  <button class={['button small', { primary: pressed }]} aria-pressed={pressed} title={name} {onclick}>
    <Icon name={icon} /><span class="label">{name}</span>
  </button>
{/snippet}

<div class={{ compact }}>
  <div class="corner left">
    {#if missed.length}
      <button class="button small primary" aria-label={t.table.missed(missed.length)} onclick={() => (open = 'missed')}>
        {compact ? `+${missed.length}` : t.table.missed(missed.length)}
      </button>
    {:else if view.last_trick && view.phase === 'playing'}
      {@render tool('history', t.table.lastTrick, () => (open = 'trick'))}
    {/if}
    {#if view.last_trick && view.phase === 'playing'}
      {@render tool('coins', t.table.pointCards, () => (open = 'points'))}
    {/if}
  </div>
  <div class="corner right">
    {#if view.seat !== null && room.inMatch}
      {@render tool('robot', t.room.auto, () => room.act({ type: 'auto', on: !room.auto }), room.auto)}
    {/if}
    {#if room.info.hints && view.phase === 'playing'}
      {@render tool('tally', t.table.counter, () => (open = 'counter'))}
    {/if}
  </div>
  {#if captured.length && view.phase === 'playing' && !compact}
    <div class="captured"><CardRow cards={captured} {order} /></div>
  {/if}
  <div class="corner low">
    {#if strips.folded && strips.count}
      <button class="button small primary bell" aria-expanded={strips.open} onclick={toggleStrips}>
        <Icon name="bell" /><span class="label">{t.waiting.notices}</span>
      </button>
    {:else if room.info.spectators.length}
      <span class="row soft" role="img" aria-label={t.room.watching(room.info.spectators.length)}>
        <Icon name="eye" />{room.info.spectators.length}
      </span>
    {/if}
    {#if view.kitty && view.phase === 'playing'}{@render tool('cards', t.table.kitty, () => (open = 'kitty'))}{/if}
  </div>
</div>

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
{:else if open === 'kitty' && view.kitty}
  <Dialog title={t.table.kitty} {onclose}>
    <div class="cards"><CardRow cards={view.kitty} {order} /></div>
    <p class="soft summary">{t.cards.points(pointsIn(view.kitty))}</p>
  </Dialog>
{/if}

<style>
  .corner {
    position: absolute;
    top: var(--space-2);
    display: flex;
    gap: var(--space-2);
  }

  .corner .button {
    padding: 0 10px;
    font-size: max(var(--font-12), 0.78em);
  }

  .left {
    left: calc(var(--edge) - 2px);
  }

  .right,
  .low {
    right: calc(var(--edge) - 2px);
  }

  .low {
    top: auto;
    bottom: 2px;
  }

  .low .row {
    gap: var(--space-1);
  }

  /* A large screen has room to leave the attackers' point cards face up. */
  .captured {
    --card-width: 40px;
    position: absolute;
    top: 52px;
    left: var(--edge);
    display: none;
    width: 150px;
  }

  @media (min-width: 900px) and (min-height: 700px) {
    .captured {
      display: block;
    }
  }

  @media (orientation: portrait) {
    .left,
    .right {
      flex-direction: column;
      align-items: flex-start;
      gap: var(--space-1);
    }

    .right {
      align-items: flex-end;
    }

    .captured {
      top: 90px;
    }
  }

  /* Each row fills from its corner in the order in which the buttons appear, so that none of them moves. */
  .compact {
    position: absolute;
    inset: auto var(--edge) 2px;
    display: flex;
    flex-direction: row-reverse;
    gap: 3px;
    pointer-events: none;
  }

  .compact .corner {
    display: contents;
  }

  .compact .button {
    min-width: var(--seat-height);
    min-height: var(--seat-height);
    padding: 0;
    font-size: var(--font-14);
    pointer-events: auto;
  }

  .compact .left .button {
    order: 2;
  }

  .compact :is(.row, .bell) {
    order: 3;
  }

  @media (orientation: landscape) {
    .compact {
      top: var(--margin);
      bottom: auto;
    }

    .compact :is(.row, .bell) {
      order: 1;
    }

    /* It sends the left corner's buttons to the other side of the top seats. */
    .compact::before {
      content: '';
      flex: 1;
      order: 1;
    }
  }

  @media (max-width: 1199px) {
    .compact .label {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }

  @media (min-width: 1200px) {
    .compact .button {
      min-height: 34px;
      padding: 0 10px;
      font-size: var(--font-13);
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
