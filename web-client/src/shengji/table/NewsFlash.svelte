<!-- @component Tells the whole table, for a few seconds, of a failed throw or of a change of trumps. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import CardRow from '../cards/CardRow.svelte';
  import type { Room } from '../room/room.svelte';
  import { orderOf } from '../rules/order';
  import { newsOf, type News } from './news';

  let { room }: { room: Room } = $props();

  const STAY_MS = 5000;

  let news = $state.raw<News | null>(null);

  $effect(() => {
    let declarer = untrack(() => room.view.declaration?.seat ?? null);
    return room.watch((events) => {
      for (const event of events) {
        if (event.type === 'hand_started') {
          news = null;
          declarer = null;
        }
        news = newsOf(room, event, declarer) ?? news;
        if (event.type === 'declared') declarer = event.seat;
      }
    });
  });

  $effect(() => {
    if (!news) return;
    const timer = setTimeout(() => (news = null), STAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="flash" aria-live="polite">
  {#if news}
    <div class="news paper">
      <p><strong class="clipped">{news.title}</strong> <span>{news.detail}</span></p>
      {#if news.cards.length}<CardRow cards={news.cards} order={orderOf(room.view)} />{/if}
    </div>
  {/if}
</div>

<style>
  .flash {
    --card-width: calc(var(--avatar) * 0.75);
    position: absolute;
    z-index: 3;
    inset: 2px var(--space-2) auto;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  .news {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: min(100%, 24em);
    min-height: calc(var(--avatar) + var(--space-2));
    padding: 3px var(--space-3);
    border-radius: var(--radius);
    box-shadow: 0 2px 10px rgba(0, 0, 0, 0.35);
    animation: appear var(--flight);
  }

  p {
    display: grid;
    font-size: 0.85em;
    line-height: 1.3;
  }
</style>
