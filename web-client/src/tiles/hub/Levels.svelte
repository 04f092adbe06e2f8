<!-- @component One day's three puzzles. -->
<script lang="ts">
  import type { Daily, DailyPuzzle } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import { router } from '../../shared/router.svelte';
  import { puzzlePath } from '../../shared/routes';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { attemptAt } from '../attempts';
  import { DayTurnout } from '../groups/turnout.svelte';
  import { resultText, words } from '../messages';
  import { outbox } from '../outbox.svelte';
  import Leaderboard from '../results/Leaderboard.svelte';
  import WatchLink from '../results/WatchLink.svelte';
  import LevelIcon from './LevelIcon.svelte';

  let { day, past = false }: { day: Daily; past?: boolean } = $props();

  const turnout = new DayTurnout(() => day.date);
  let ranking = $state.raw<DailyPuzzle | null>(null);
</script>

<ul class="stack">
  {#each day.puzzles as puzzle (puzzle.id)}
    {const { id, level, result } = $derived(puzzle)}
    <li class={['paper', { large: isTextLarge() }]}>
      <a class="row grow" href={puzzlePath(id)} onclick={router.link}>
        <LevelIcon {level} />
        <span class="about grow">
          <strong class="heading">{words().levels[level]}</strong>
          <span class="soft">{result ? resultText(result) : words().levelHelp[level]}</span>
          <span class="soft turnout">{turnout.text(id)}</span>
        </span>
        {#if result || outbox.holds(id)}
          <span class="done" role="img" aria-label={words().solved}><Icon name="check" /></span>
        {:else}
          <span class="button small primary">{attemptAt(id)?.moves.length ? words().resume : words().play}</span>
        {/if}
      </a>
      <button aria-label={words().leaderboardOf(words().levels[level])} onclick={() => (ranking = puzzle)}>
        <Icon name="trophy" />
      </button>
    </li>
  {/each}
</ul>

{#if ranking}
  <Dialog title={words().leaderboardOf(words().levels[ranking.level])} onclose={() => (ranking = null)}>
    <WatchLink puzzle={{ id: ranking.id, date: day.date }} />
    <Leaderboard id={ranking.id} {past} />
  </Dialog>
{/if}

<style>
  li {
    display: flex;
    box-shadow: 0 4px 14px rgba(0, 0, 0, 0.28);
  }

  a {
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius-large);
    text-decoration: none;
  }

  .heading,
  .soft {
    display: block;
  }

  .soft {
    font-size: var(--font-13);
    line-height: 1.25;
  }

  /* The line is there before its figures are, so that nothing moves when they come. */
  .turnout {
    min-height: 1.25em;
    font-size: var(--font-12);
  }

  .done {
    display: grid;
    place-items: center;
    width: 2.125em;
    height: 2.125em;
    border-radius: 50%;
    color: var(--paper);
    background: var(--felt-light);
  }

  button {
    display: grid;
    place-items: center;
    width: 46px;
    margin: var(--space-3) 0;
    border-left: 1px solid var(--line);
    color: var(--text-soft);
  }

  /* Large words take a whole line, under the picture, the name and the button. */
  .large a {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: var(--space-1) var(--space-2);
  }

  .large .about {
    display: contents;
  }

  .large .heading {
    font-size: min(1.25rem, 5.6vw);
  }

  .large .soft {
    grid-area: 2 / 1 / auto / -1;
  }

  .large .turnout {
    grid-row: 3;
  }
</style>
