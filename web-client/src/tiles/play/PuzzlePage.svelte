<!-- @component Fetches a puzzle, to play or to watch being solved. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import { Remote } from '../../net/remote.svelte';
  import type { DealtPuzzle, Solution } from '../../protocol';
  import { router } from '../../router.svelte';
  import { TILES_PATH } from '../../routes';
  import Page from '../../ui/Page.svelte';
  import { puzzles } from '../api';
  import Failure from '../Failure.svelte';
  import { outbox } from '../outbox.svelte';
  import Pranked from '../results/Pranked.svelte';
  import Trio from '../Trio.svelte';
  import Playing from './Playing.svelte';
  import Watching from './Watching.svelte';

  let { id, watching }: { id: string; watching: boolean } = $props();

  const fetched = new Remote<[DealtPuzzle, Solution | null, number?]>();
  const load = () => void fetched.load(watching ? Promise.all([puzzles.get(id), puzzles.solution(id)]) : begin());

  /**
   * A daily board is shown only once the server's clock runs, since a start that arrived late would time the game at
   * next to nothing. So would one that is sent just ahead of a waiting solution.
   */
  async function begin(): Promise<[DealtPuzzle, null, number?]> {
    const puzzle = await puzzles.get(id);
    const clock = puzzle.date && !outbox.holds(puzzle.id) ? await puzzles.start(puzzle.id) : null;
    return clock?.ranked ? [puzzle, null, Date.now() - clock.ms] : [puzzle, null];
  }

  onMount(load);

  const [puzzle, solution, startedAt] = $derived(fetched.value ?? []);
</script>

{#if puzzle && !solution}
  <Playing {puzzle} {startedAt} />
{:else if puzzle && solution?.moves}
  <Watching {puzzle} moves={solution.moves} />
{:else}
  <Page back={{ path: TILES_PATH, name: t.tiles.title }}>
    {#if puzzle || fetched.failure}
      <section class="paper stack">
        <h1 class="heading">{puzzle ? t.tiles.pranked : t.tiles.cannotLoad}</h1>
        {#if puzzle}<Pranked {id} />{:else}<Failure failure={fetched.failure} onretry={load} />{/if}
        <a class="button primary" href={TILES_PATH} onclick={router.link}>{t.tiles.more}</a>
      </section>
    {:else}
      <div class="waiting">
        <Trio kinds={[0, 1, 2]} />
        <p class="soft" role="status">{t.tiles.dealing}</p>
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
    font-size: 56px;
    text-align: center;
    animation: appear var(--flight) 300ms backwards;
  }
</style>
