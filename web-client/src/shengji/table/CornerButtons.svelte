<!-- @component The buttons in the board's corners: last trick, points, counter, kitty and autoplay. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import type { LastTrick } from '../../protocol';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import CardRow from '../cards/CardRow.svelte';
  import type { Room } from '../room/room.svelte';
  import { pointsIn } from '../rules/cards';
  import { orderOf } from '../rules/order';
  import Counter from './Counter.svelte';
  import { tricksIn } from './missed';
  import PointCards from './PointCards.svelte';
  import Trick from './Trick.svelte';

  let { room }: { room: Room } = $props();

  let open = $state<'trick' | 'missed' | 'kitty' | 'points' | 'counter' | null>(null);
  let missed = $state.raw<LastTrick[]>([]);
  const view = $derived(room.view);
  const order = $derived(orderOf(view));
  const captured = $derived(room.log.takenBy((seat) => !view.bankers.includes(seat)));
  const onclose = () => (open = null);

  function dismissMissed() {
    missed = [];
    onclose();
  }

  $effect(() => {
    if (view.phase !== 'playing') dismissMissed();
  });

  // The board shows one finished trick. Several in one update mean that the connection was lost.
  $effect(() => {
    let begun = untrack(() => room.view.trick);
    return room.watch((events) => {
      const tricks = tricksIn(events, begun);
      begun = room.view.trick;
      if (tricks.length > 1) missed = tricks;
      else if (open !== 'missed' && events.some((event) => event.type === 'played' && event.seat === view.seat))
        missed = [];
    });
  });
</script>

<div class="corner left">
  {#if missed.length}
    <button class="button small primary" onclick={() => (open = 'missed')}>{t.table.missed(missed.length)}</button>
  {:else if view.last_trick && view.phase === 'playing'}
    <button class="button small" onclick={() => (open = 'trick')}><Icon name="history" />{t.table.lastTrick}</button>
  {/if}
  {#if view.last_trick && view.phase === 'playing'}
    <button class="button small" onclick={() => (open = 'points')}><Icon name="coins" />{t.table.pointCards}</button>
  {/if}
</div>
<div class="corner right">
  {#if view.seat !== null && room.inMatch}
    <button
      class={['button small', { primary: room.auto }]}
      aria-pressed={room.auto}
      onclick={() => room.act({ type: 'auto', on: !room.auto })}
    >
      <Icon name="robot" />{t.room.auto}
    </button>
  {/if}
  {#if room.info.hints && view.phase === 'playing'}
    <button class="button small" onclick={() => (open = 'counter')}><Icon name="tally" />{t.table.counter}</button>
  {/if}
</div>
{#if captured.length && view.phase === 'playing'}<div class="captured"><CardRow cards={captured} {order} /></div>{/if}
<div class="corner low">
  {#if room.info.spectators.length}
    <span class="row soft" role="img" aria-label={t.room.watching(room.info.spectators.length)}>
      <Icon name="eye" />{room.info.spectators.length}
    </span>
  {/if}
  {#if view.kitty && view.phase === 'playing'}
    <button class="button small" onclick={() => (open = 'kitty')}><Icon name="cards" />{t.table.kitty}</button>
  {/if}
</div>

{#if open === 'trick' && view.last_trick}
  <Dialog title={t.table.lastTrick} {onclose}><Trick {room} trick={view.last_trick} /></Dialog>
{:else if open === 'missed'}
  <Dialog title={t.table.missedTricks} onclose={dismissMissed}>
    {#each missed as trick (trick)}<Trick {room} {trick} />{/each}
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
    font-size: 0.78em;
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

  .cards {
    --card-width: 56px;
    display: flex;
    justify-content: center;
  }

  .summary {
    text-align: center;
  }
</style>
