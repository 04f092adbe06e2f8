<!-- @component The result of a hand or of the match. It doesn't cover the menu or the chat button. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { HandResult } from '../../protocol';
  import { elder, isTextLarge } from '../../shared/preferences.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import LoadFailed from '../../shared/ui/LoadFailed.svelte';
  import Names from '../../shared/ui/Names.svelte';
  import type { Room } from '../room/room.svelte';
  import { hasTeams, winnersOf } from '../rules/sides';
  import Levels from './Levels.svelte';
  import NextButtons from './NextButtons.svelte';
  import ResultLinks from './ResultLinks.svelte';
  import Scores from './Scores.svelte';
  import ScoreSum from './ScoreSum.svelte';

  let { room, result, onlobby }: { room: Room; result: HandResult; onlobby: () => void } = $props();

  const seat = $derived(room.playedSeat);
  const tryout = $derived(room.info.tryout);
  /** A tryout has no match to win. */
  const winners = $derived(tryout ? undefined : room.view.winners);
  const outcome = $derived.by(() => {
    if (result.outcome) return t.outcomes.full(result.outcome);
    return result.held ? t.result.held : t.result.taken;
  });
  const won = $derived(seat !== null && (winners ?? winnersOf(result, result.levels.length)).includes(seat));
  const title = $derived.by(() => {
    if (!winners) return seat === null ? outcome : won ? t.result.handWon : t.result.handLost;
    if (winners.length === 0) return t.result.draw;
    if (won) return winners.length === 1 ? t.result.matchWonAlone : t.result.matchWon;
    return t.result.win(winners.length);
  });
  const named = $derived(won ? [] : (winners ?? []).map((each) => room.playedBy(each)));
  const subtitle = $derived.by(() => {
    if (tryout) return t.result.unranked;
    return winners ? t.result.matchOver : t.result.handNo(room.view.hand_no);
  });
</script>

<div
  class={[
    'overlay',
    { compact: tryout || result.levels.length > 4 || !hasTeams(room.match.rules) || room.match.rules.decks > 2 },
  ]}
>
  <section class="paper" aria-label={subtitle}>
    <header class={{ won }}>
      {#if winners?.length}<span class="trophy"><Icon name="trophy" /></span>{/if}
      <div class="title">
        <h2 class={{ long: named.join().length > 20 }} aria-live="polite"><Names names={named} />{title}</h2>
        <p>
          {subtitle}{#if title !== outcome}&nbsp;· <strong>{outcome}</strong>{/if}
        </p>
      </div>
    </header>
    <div class="body">
      <div class="column">
        <ScoreSum
          {result}
          penalty={room.log.penalty(room.view.bankers)}
          rules={room.match.rules}
          order={room.order}
          nameAt={(each) => room.playedBy(each)}
        />
        <div class="links">
          {#if !elder.on}<ResultLinks {room} record={result.record} />{/if}
          <!-- Large text leaves room for only one button to stay in sight. -->
          {#if isTextLarge() && !room.inMatch && !tryout}<button class="button" onclick={onlobby}>
              {t.result.toLobby}
            </button>{/if}
        </div>
      </div>
      <div class="column">
        <div class={['levels', { first: tryout }]}>
          {#if tryout?.original}
            {const original = $derived(tryout.original)}
            {#await import('../tryout/TwoResults.svelte') then { default: TwoResults }}
              <TwoResults tried={result} {original} seat={seat ?? tryout.seat} />
            {:catch}<LoadFailed />{/await}
          {:else if result.scores}<Scores {room} {result} />{:else}<Levels {room} {result} />{/if}
        </div>
        <div class="buttons"><NextButtons {room} onlobby={isTextLarge() ? undefined : onlobby} /></div>
      </div>
    </div>
  </section>
</div>

<style>
  .overlay {
    --gap: clamp(var(--space-2), 3vh - 8px, var(--space-4));
    --edge: var(--space-2);
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    padding: var(--edge) var(--space-3);
    overflow-y: auto;
    background: rgba(2, 16, 12, 0.55);
    font-size: 1rem;
  }

  .compact {
    --gap: clamp(var(--space-1), 3vh - 12px, var(--space-4));
    --kitty-card: clamp(32px, 6vh, 52px);
    --edge: var(--space-1);
    padding-inline: var(--space-2);
  }

  /* Large text or eight seats may need more than the screen, and the way on must stay in sight. */
  .buttons {
    position: sticky;
    bottom: calc(-1 * var(--edge));
    order: 2;
    margin: calc(var(--space-1) * -1) calc(var(--space-2) * -1) calc(var(--space-2) * -1);
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-radius: var(--radius-large);
    background: var(--paper-shade);
  }

  .links {
    order: 1;
  }

  .first {
    order: -1;
  }

  header strong {
    display: inline-block;
  }

  .title {
    min-width: 0;
  }

  .compact .buttons :global(.button) {
    padding: 0 var(--space-2);
    font-size: var(--font-15);
  }

  .compact .body {
    padding: var(--gap) var(--space-3) max(var(--gap), var(--space-2));
  }

  section {
    width: 100%;
    max-width: 26.25rem;
    margin: auto;
    animation: appear var(--flight);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--gap) var(--space-4);
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    color: var(--paper);
    background: linear-gradient(#3c5249, #2b3f37);
    text-align: center;
  }

  .won {
    color: var(--on-accent);
    background: radial-gradient(at 50% 0, #fff0bd, var(--accent) 70%, #e2ab3c);
  }

  .trophy {
    display: flex;
    font-size: 32px;
  }

  h2 {
    font: 700 clamp(1.25rem, 3.2vh, 1.625rem) / 1.25 var(--font-display);
    word-break: break-word;
  }

  .long {
    font-size: 1.0625rem;
  }

  header p {
    font-size: var(--font-13);
  }

  .body,
  .column,
  .levels,
  .links {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
  }

  .column {
    display: contents;
  }

  .body {
    padding: var(--gap) var(--space-4) var(--space-4);
  }

  @media (max-height: 500px) and (min-width: 560px) {
    section {
      max-width: 43.75rem;
    }

    .body {
      flex-direction: row;
      gap: var(--space-4);
    }

    .column {
      display: flex;
      flex: 1;
      justify-content: space-between;
      min-width: 0;
    }
  }
</style>
