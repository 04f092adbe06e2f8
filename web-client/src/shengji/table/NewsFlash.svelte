<!--
@component Tells the whole table, for a few seconds, of a failed throw, a change of trumps or a friend.
A `brief` one fills its parent, the status line.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import CardRow from '../cards/CardRow.svelte';
  import type { Room } from '../room/room.svelte';
  import { newsOf, type News } from './news';

  let { room, brief = false, hidden = false }: { room: Room; brief?: boolean; hidden?: boolean } = $props();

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

<div class={['flash', { brief }]} aria-live="polite">
  {#if news && brief}
    {#key news}
      <div class={['line paper', { festive: news.festive, hidden }]}>
        {#if news.festive}<Icon name="people" />{/if}<span class="clipped">{news.brief ?? news.title}</span>
      </div>
    {/key}
  {:else if news}
    <div class="news paper">
      <p><strong class="clipped">{news.title}</strong> <span>{news.detail}</span></p>
      {#if news.cards.length}<CardRow cards={news.cards} order={room.order} />{/if}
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

  .brief {
    z-index: 0;
    inset: 0;
  }

  .line {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    width: min(100%, 34em);
    padding: 0 var(--space-2);
    box-shadow: none;
    font-size: max(var(--font-12), 0.85em);
    font-weight: 700;
    animation: appear var(--flight);
  }

  .festive {
    color: var(--on-accent);
    background: linear-gradient(90deg, var(--accent), #fff0bd, var(--accent));
    box-shadow: 0 0 14px 2px rgba(240, 195, 90, 0.7);
  }

  /* On its side, a phone has a status line that is narrow, and two lines high. */
  @media (max-height: 460px) and (min-width: 560px) {
    .line span {
      max-height: 2.4em;
      line-height: 1.2;
      white-space: normal;
    }
  }

  .hidden {
    visibility: hidden;
  }

  p {
    display: grid;
    font-size: max(var(--font-12), 0.85em);
    line-height: 1.3;
  }
</style>
