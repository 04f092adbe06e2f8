<!-- @component The middle of the table before play: the deck being dealt, the kitty's turned cards, or the bid. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { sideOf, type Ring } from '../board/ring';
  import CardBack from '../cards/CardBack.svelte';
  import CardRow from '../cards/CardRow.svelte';
  import type { Room } from '../room/room.svelte';
  import { namingCard } from './news';
  import StandingBid from './StandingBid.svelte';

  let { room, ring }: { room: Room; ring: Ring } = $props();

  const view = $derived(room.view);
  const dealt = $derived(view.counts.reduce((sum, count) => sum + count, 0));
  let receiver = $state<number | null>(null);

  $effect(() =>
    room.watch((events) => {
      for (const event of events) if (event.type === 'dealt') receiver = event.seat;
    }),
  );
</script>

<div class="middle">
  {#if view.turned}
    <div class="turned">
      <CardRow cards={view.turned} highlighted={namingCard(view.turned, room.order)} order={room.order} />
      <p class="soft">{t.table.turned}</p>
    </div>
  {:else if view.phase === 'dealing'}
    <div class="deck">
      <CardBack />
      {#if receiver !== null && receiver !== view.seat}
        {#key dealt}<div class="flying {sideOf(receiver, ring)}"><CardBack /></div>{/key}
      {/if}
    </div>
  {:else}
    <StandingBid {room} />
  {/if}
</div>

<style>
  .middle {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
  }

  .turned {
    --card-width: min(8vmin, 72px);
    display: grid;
    justify-items: center;
    line-height: 1.2;
    text-align: center;
  }

  .deck {
    position: relative;
    border-radius: calc(var(--card-width) * 0.09);
    box-shadow:
      1px 2px 0 #cfc5ad,
      2px 4px 0 var(--paper),
      3px 6px 0 #cfc5ad,
      4px 10px 14px rgba(0, 0, 0, 0.4);
    transform: scale(0.86);
  }

  .flying {
    position: absolute;
    top: 0;
    opacity: 0;
    transform: translate(var(--to)) scale(0.5);
    animation: deal var(--flight) ease-out;
  }

  .top {
    --to: 0, -26vh;
  }

  .bottom {
    --to: 0, 26vh;
  }

  .left {
    --to: -38vw, 0;
  }

  .right {
    --to: 38vw, 0;
  }

  @keyframes deal {
    from {
      opacity: 1;
      transform: none;
    }

    70% {
      opacity: 1;
    }
  }
</style>
