<!-- @component Plays a solution through. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DealtPuzzle, TileMove } from '../../protocol';
  import { puzzlePath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import { replay } from '../board';
  import { words } from '../messages';
  import PuzzleHeader from './PuzzleHeader.svelte';
  import PuzzleScreen from './PuzzleScreen.svelte';
  import { Scene } from './scene.svelte';

  const MOVE_MS = 720;
  const FASTEST = 4;

  let { puzzle, moves }: { puzzle: DealtPuzzle; moves: TileMove[] } = $props();

  const scene = new Scene(untrack(() => puzzle));
  let played = $state(0);
  let paused = $state(false);
  let speed = $state(1);
  const ended = $derived(played === moves.length);
  const running = $derived(!paused && !ended);

  function advance() {
    const move = moves[played];
    if (move !== undefined && scene.play(move)) played += 1;
  }

  function rewindTo(count: number) {
    played = count;
    scene.show(replay(scene.start, moves.slice(0, count)) ?? scene.start);
  }

  function step(forward: boolean) {
    paused = true;
    if (forward) advance();
    else rewindTo(played - 1);
  }

  function toggle() {
    paused = running;
    if (ended) rewindTo(0);
  }

  $effect(() => {
    if (!running) return;
    const timer = setInterval(advance, MOVE_MS / speed);
    return () => clearInterval(timer);
  });
</script>

<PuzzleScreen {scene}>
  {#snippet header()}
    <PuzzleHeader {puzzle} board={scene.board} back={{ path: puzzlePath(puzzle.id), name: words().retry }}>
      {#snippet detail()}<span>{words().solution} {played}/{moves.length}</span>{/snippet}
    </PuzzleHeader>
  {/snippet}
  {#snippet controls()}
    <div class="grow">
      <button class="button round" aria-label={words().stepBack} disabled={played === 0} onclick={() => step(false)}>
        <Icon name="back" />
      </button>
      <button class="button round primary" aria-label={running ? words().pause : words().play} onclick={toggle}>
        <Icon name={running ? 'pause' : 'play'} filled />
      </button>
      <button class="button round" aria-label={words().stepOn} disabled={ended} onclick={() => step(true)}>
        <Icon name="next" />
      </button>
      <button
        class="button round"
        aria-label={words().speed(speed)}
        onclick={() => (speed = speed < FASTEST ? speed * 2 : 1)}
      >
        ×{speed}
      </button>
    </div>
  {/snippet}
</PuzzleScreen>

<style>
  div {
    display: flex;
    justify-content: space-around;
  }
</style>
