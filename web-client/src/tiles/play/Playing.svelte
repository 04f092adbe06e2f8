<script lang="ts">
  import { untrack } from 'svelte';
  import { elder } from '../../shared/preferences.svelte';
  import { router } from '../../shared/router.svelte';
  import { TILES_PATH } from '../../shared/routes';
  import Confirm from '../../shared/ui/Confirm.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { bestResults, progresses, puzzles } from '../api';
  import { rankingRule, words } from '../messages';
  import { outbox } from '../outbox.svelte';
  import Stuck from '../results/Stuck.svelte';
  import Won from '../results/Won.svelte';
  import type { Game } from './game.svelte';
  import Menu from './Menu.svelte';
  import PowerUps from './PowerUps.svelte';
  import PuzzleHeader from './PuzzleHeader.svelte';
  import PuzzleScreen from './PuzzleScreen.svelte';
  import Stopwatch from './Stopwatch.svelte';

  /** Long enough for the last tile to land, and for a tapping finger to stop. */
  const ENDING_MS = 650;

  let { game }: { game: Game } = $props();

  const { puzzle, state: phase } = $derived(game);
  const solved = $derived(phase === 'won' || outbox.holds(puzzle.id) || bestResults.get(puzzle.id) !== undefined);
  const progress = $derived(progresses.get(puzzle.id));
  /** Whether a win from here could still change the leaderboard. */
  const atStake = $derived(progress?.ranked && phase !== 'won' && bestResults.get(puzzle.id)?.power_ups !== 0);
  const isUntouched = $derived(game.moves.length === 0);
  let open = $state<'menu' | 'restart' | 'stuck' | 'result' | null>(
    untrack(() => (solved && game.moves.length === 0 ? 'result' : null)),
  );
  const onclose = () => (open = null);

  /** Restarting a lost attempt shows its result first, which is also where a prank is revealed. */
  function restart() {
    if (phase === 'playing') open = 'restart';
    else if (phase === 'stuck') open = 'stuck';
    else game.restart();
  }

  /** A hidden page's timers may stop, and a tab in the background may have missed other tabs' `storage` events. */
  function onvisibilitychange() {
    game.catchUp();
    void outbox.flush();
    // The day may have ended meanwhile. If the server can't be reached, the first tap's report will say so.
    if (!document.hidden && isUntouched && atStake) puzzles.progress(puzzle.id).catch(() => null);
  }

  $effect(() => {
    const ending = phase === 'won' ? 'result' : 'stuck';
    const timer = phase === 'playing' ? undefined : setTimeout(() => (open = ending), ENDING_MS);
    return () => {
      clearTimeout(timer);
      onclose();
    };
  });
</script>

<svelte:window onstorage={() => game.catchUp()} />
<svelte:document {onvisibilitychange} />

<PuzzleScreen
  scene={game.scene}
  round={game.restarts}
  hint={isUntouched ? words().hint : undefined}
  rule={isUntouched && atStake ? rankingRule(progress) : undefined}
  onpick={(tile) => game.play(tile)}
>
  {#snippet header()}
    <PuzzleHeader {puzzle} board={game.scene.board} back={{ path: TILES_PATH, name: words().more }}>
      {#snippet detail()}
        {#if progress && atStake && !elder.on}<Stopwatch {game} {progress} />{/if}
      {/snippet}
      {#snippet tools()}
        <button class="button round bare" aria-label={words().restart} disabled={isUntouched} onclick={restart}>
          <Icon name="restart" />
        </button>
        <button class="button round bare" aria-label={words().menu} onclick={() => (open = 'menu')}>
          <Icon name="menu" />
        </button>
      {/snippet}
    </PuzzleHeader>
    {#if solved && phase !== 'won'}
      <p class="note row">
        <Icon name="check" /><span class="grow">{words().solved}</span>
        <button class="button small" onclick={() => (open = 'result')}>{words().seeResult}</button>
      </p>
    {:else if progress?.ranked === false}
      <p class="note row">
        <Icon name="calendar" /><span class="grow">{words().pastDay}</span>
        <a class="button small" href={TILES_PATH} onclick={router.link}>{words().todays}</a>
      </p>
    {/if}
  {/snippet}
  {#snippet controls()}
    {#if puzzle.no_power_ups}<p class="none soft grow">{words().hasNoPowerUps}</p>{:else}<PowerUps {game} />{/if}
  {/snippet}
  {#if phase === 'won'}
    <div class="stack">
      <button class="button primary large" onclick={() => (open = 'result')}>{words().seeResult}</button>
    </div>
  {/if}
</PuzzleScreen>

{#if open === 'menu'}
  <Menu {puzzle} {onclose} />
{:else if open === 'restart'}
  <Confirm action={words().restart} question={words().restartQuestion} onconfirm={() => game.restart()} {onclose} />
{:else if open === 'result'}
  <Won {game} {onclose} />
{:else if open === 'stuck'}
  <Stuck {game} {onclose} />
{/if}

<style>
  .stack {
    animation: appear var(--flight) 650ms backwards;
  }

  .note {
    margin: var(--space-1) var(--space-3) 0;
    font-size: var(--font-13);
    line-height: 1.25;
  }

  .none {
    text-align: center;
  }

  .bare:disabled {
    background: none;
    box-shadow: none;
    opacity: 0.35;
  }
</style>
