<!-- @component Fetches a puzzle, to play or to watch being solved. -->
<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import type { DealtPuzzle, Solution } from '../../protocol';
  import { Remote } from '../../shared/net/remote.svelte';
  import { router } from '../../shared/router.svelte';
  import { TILES_PATH } from '../../shared/routes';
  import Page from '../../shared/ui/Page.svelte';
  import { puzzles } from '../api';
  import Failure from '../Failure.svelte';
  import { words } from '../messages';
  import { outbox } from '../outbox.svelte';
  import Pranked from '../results/Pranked.svelte';
  import Trio from '../Trio.svelte';
  import { Game } from './game.svelte';
  import Playing from './Playing.svelte';
  import Watching from './Watching.svelte';

  let { id, watching }: { id: string; watching: boolean } = $props();

  const playing = new Remote<ComponentProps<typeof Playing>>();
  const watched = new Remote<[DealtPuzzle, Solution]>();
  const load = () =>
    void (watching ? watched.load(Promise.all([puzzles.get(id), puzzles.solution(id)])) : playing.load(begin()));

  /** A win that is waiting in the outbox brings its own answer, which an earlier one mustn't overtake. */
  async function begin() {
    const game = new Game(await puzzles.get(id));
    if (game.puzzle.date && !outbox.holds(game.puzzle.id)) await puzzles.progress(game.puzzle.id);
    return { game };
  }

  onMount(load);

  const [puzzle, solution] = $derived(watched.value ?? []);
  const failure = $derived(playing.failure ?? watched.failure);
</script>

{#if playing.value}
  <Playing {...playing.value} />
{:else if puzzle && solution?.moves}
  <Watching {puzzle} moves={solution.moves} />
{:else}
  <Page back={{ path: TILES_PATH, name: words().title }}>
    {#if puzzle || failure}
      <section class="paper stack">
        <h1 class="heading">{puzzle ? words().pranked : words().cannotLoad}</h1>
        {#if puzzle}<Pranked {puzzle} />{:else}<Failure {failure} onretry={load} />{/if}
        <a class="button primary" href={TILES_PATH} onclick={router.link}>{words().more}</a>
      </section>
    {:else}
      <div class="waiting">
        <Trio kinds={[0, 1, 2]} />
        <p class="soft" role="status">{words().dealing}</p>
      </div>
    {/if}
  </Page>
{/if}

<style>
  section {
    width: 100%;
    max-width: 380px;
    padding: var(--space-5);
  }

  .waiting {
    font-size: 3.5rem;
    text-align: center;
    animation: appear var(--flight) 300ms backwards;
  }
</style>
