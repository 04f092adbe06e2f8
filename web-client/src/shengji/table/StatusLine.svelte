<!--
@component The line above the buttons. It says what is happening, or what I should do. News takes its place for a few
seconds, and so does `trouble` with the connection. Nothing then has to lie over the table.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import { isMyTurn } from '../room/alerts.svelte';
  import type { Room } from '../room/room.svelte';
  import { strips } from '../room/strips.svelte';
  import { statusLine } from './commentary';
  import HintReason from './HintReason.svelte';
  import type { Move } from './move.svelte';
  import { newsOf, type News } from './news';

  let { room, move, bid, trouble }: { room: Room; move: Move; bid?: number; trouble: string } = $props();

  /** How many letters a line holds on a small phone. A Chinese character counts as two. */
  const LINE_LETTERS = 38;
  const STAY_MS = 5000;
  /** The line that news hides may be telling me what to do. */
  const STAY_IN_MY_TURN_MS = 2500;

  let news = $state.raw<News | null>(null);
  const mine = $derived(isMyTurn(room));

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
    if (!strips.announcement) return;
    news = { title: strips.announcement, detail: t.waiting.tapBell };
    strips.announcement = '';
  });

  // A notice that fits this line is shown here, and not over the table, unless a dialog or the result hides the line.
  $effect.pre(() => {
    const title = notice.text.replace(/\n/g, ' ');
    const fits = title.replace(/[^ -~]/g, '__').length <= LINE_LETTERS;
    if (!title || !fits || untrack(() => room.view.result) || document.querySelector('[role=dialog]')) return;
    news = { title };
    notice.text = '';
  });

  const arrivedAt = $derived(news && performance.now());
  $effect(() => {
    if (arrivedAt === null) return;
    const left = arrivedAt + (mine ? STAY_IN_MY_TURN_MS : STAY_MS) - performance.now();
    const timer = setTimeout(() => (news = null), left);
    return () => clearTimeout(timer);
  });
</script>

<div class="status">
  <p class={{ mine, refused: move.refusalText }} aria-live={mine ? 'polite' : 'off'}>
    <span class="lines">{move.refusalText ?? statusLine(room, move, bid)}</span>
  </p>
  <div class="flash" aria-live="polite">
    {#if trouble}
      <div class="trouble">{trouble}</div>
    {:else if news}
      {#key news}
        <div class={['news paper', { festive: news.festive, hidden: move.refusalText }]}>
          {#if news.festive}<Icon name="people" />{/if}
          <span class="lines"><strong>{news.title}</strong>{news.detail && ` · ${news.detail}`}</span>
        </div>
      {/key}
    {/if}
  </div>
  {#if !trouble}<HintReason {room} />{/if}
</div>

<style>
  .status {
    position: relative;
    min-width: 0;
    font-size: max(var(--font-13), 0.9em);
    line-height: 1.2;
    text-align: center;
  }

  p,
  .news,
  .trouble {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: calc(var(--status-lines) * 1.2em + 3px);
  }

  p {
    color: var(--text-soft);
  }

  .lines {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--status-lines);
    line-clamp: var(--status-lines);
    word-break: break-word;
  }

  .mine {
    color: var(--accent-light);
    font-weight: 600;
  }

  .refused {
    color: var(--text-warning);
  }

  .flash {
    position: absolute;
    z-index: 1;
    inset: 0 0 auto;
    pointer-events: none;
  }

  .news,
  .trouble {
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    box-shadow: none;
    font-size: max(var(--font-12), 0.92em);
    animation: appear var(--flight);
  }

  .news {
    position: absolute;
    inset: 0 0 auto;
    min-height: calc(var(--status-lines) * 1.2em / 0.92 + 3px);
  }

  /* The delay keeps it from flashing when the socket reconnects at once. */
  .trouble {
    color: var(--on-accent);
    background: var(--accent);
    font-size: 1em;
    font-weight: 600;
    animation: appear var(--flight) 400ms backwards;
  }

  .festive {
    color: var(--on-accent);
    background: linear-gradient(90deg, var(--accent), #fff0bd, var(--accent));
    box-shadow: 0 0 14px 2px rgba(240, 195, 90, 0.7);
  }

  .hidden {
    visibility: hidden;
  }
</style>
