<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import type { DealtPuzzle } from '../../protocol';
  import { TILES_PATH } from '../../routes';
  import Confirm from '../../ui/Confirm.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Stuck from '../results/Stuck.svelte';
  import Won from '../results/Won.svelte';
  import { Game } from './game.svelte';
  import Menu from './Menu.svelte';
  import PowerUps from './PowerUps.svelte';
  import Stage from './Stage.svelte';
  import StageHeader from './StageHeader.svelte';
  import Stopwatch from './Stopwatch.svelte';

  /** Long enough for the last tile to land, and for a tapping finger to stop. */
  const ENDING_MS = 650;

  let { puzzle, startedAt }: { puzzle: DealtPuzzle; startedAt: number | undefined } = $props();

  const game = new Game(untrack(() => puzzle));
  const phase = $derived(game.state);
  let open = $state<'menu' | 'restart' | 'ending' | null>(null);
  const onclose = () => (open = null);

  /** A lost practice deal goes through its ending, which is where a prank is told. */
  function restart() {
    if (phase === 'playing') open = 'restart';
    else if (phase === 'stuck' && !puzzle.date) open = 'ending';
    else game.restart();
  }

  $effect(() => {
    open = null;
    if (phase === 'playing') return;
    const timer = setTimeout(() => (open = 'ending'), ENDING_MS);
    return () => clearTimeout(timer);
  });
</script>

<Stage
  scene={game.scene}
  round={game.tries}
  hint={game.moves.length ? undefined : t.tiles.hint}
  onpick={(tile) => game.play(tile)}
>
  {#snippet header()}
    <StageHeader {puzzle} board={game.scene.board} back={{ path: TILES_PATH, name: t.tiles.more }}>
      {#snippet detail()}
        {#if startedAt !== undefined && phase !== 'won'}<Stopwatch {startedAt} />{/if}
      {/snippet}
      {#snippet tools()}
        <button
          class="button round bare"
          aria-label={t.tiles.restart}
          disabled={game.moves.length === 0}
          onclick={restart}
        >
          <Icon name="restart" />
        </button>
        <button class="button round bare" aria-label={t.tiles.menu} onclick={() => (open = 'menu')}>
          <Icon name="menu" />
        </button>
      {/snippet}
    </StageHeader>
  {/snippet}
  {#snippet controls()}<PowerUps {game} />{/snippet}
  {#if phase === 'won'}
    <div class="stack">
      <button class="button primary large" onclick={() => (open = 'ending')}>{t.tiles.seeResult}</button>
    </div>
  {/if}
</Stage>

{#if open === 'menu'}
  <Menu {puzzle} {onclose} />
{:else if open === 'restart'}
  <Confirm action={t.tiles.restart} question={t.tiles.restartQuestion} onconfirm={() => game.restart()} {onclose} />
{:else if open === 'ending' && phase === 'won'}
  <Won {game} {onclose} />
{:else if open === 'ending' && phase === 'stuck'}
  <Stuck {game} {onclose} />
{/if}

<style>
  .stack {
    animation: appear var(--flight) 650ms backwards;
  }

  .bare:disabled {
    background: none;
    box-shadow: none;
    opacity: 0.35;
  }
</style>
