<!-- @component Shown when the dock is full: an offer to revive, and then the loss, which reveals a prank deal. -->
<script lang="ts">
  import type { Solution } from '../../protocol';
  import { Remote } from '../../shared/net/remote.svelte';
  import { router } from '../../shared/router.svelte';
  import { TILES_PATH } from '../../shared/routes';
  import { pictureWords } from '../../shared/sharing/picture/messages';
  import ShareResult from '../../shared/sharing/ShareResult.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { puzzles } from '../api';
  import { isLegal, tilesLeft } from '../board';
  import { words } from '../messages';
  import type { Game } from '../play/game.svelte';
  import { puzzlePicture } from './picture';
  import Pranked from './Pranked.svelte';
  import WatchLink from './WatchLink.svelte';

  let { game, onclose }: { game: Game; onclose: () => void } = $props();

  let gaveUp = $state(false);
  const { puzzle } = $derived(game);
  const lost = $derived(gaveUp || !isLegal(game.scene.board, 'revive'));
  const left = $derived(tilesLeft(game.scene.board));
  const percent = $derived(Math.floor(100 - (100 * left) / puzzle.tiles.length));

  const solution = new Remote<Solution>();
  $effect(() => void (lost && !puzzle.date && solution.load(puzzles.solution(puzzle.id))));
  const pranked = $derived(solution.value?.moves === null);

  const headline = $derived(words().progress(percent));
  const caption = $derived(pictureWords().diedOn(game.tries));

  /** A prank's picture is like any other, so that it can be passed on. */
  function describe() {
    const figures: [string, number][] = [
      [pictureWords().tilesCleared, puzzle.tiles.length - left],
      [pictureWords().tilesLeft, left],
      [words().powerUpsUsed, game.scene.board.spent.length],
    ];
    const result = { won: false, headline, caption, progress: percent / 100, figures };
    return puzzlePicture(puzzle, result, [`${headline} · ${caption}`]);
  }
</script>

{#key [lost, pranked].join()}
  <Dialog title={pranked ? words().pranked : words().stuck} {onclose}>
    {#if pranked}
      <Pranked {puzzle} />
      <ShareResult {describe} label={words().revenge} />
      <div class="row wrapping">
        <button class="button grow" onclick={() => game.restart()}>{words().retry}</button>
        <a class="button primary grow" href={TILES_PATH} onclick={router.link}>{words().more}</a>
      </div>
    {:else}
      <div class="result">
        <strong>{headline}</strong>
        {#if lost}<p>{caption}</p>{/if}
      </div>
      <div class="bar"><div style:width="{percent}%"></div></div>
      <p class="soft">{lost ? words().lostHelp(left) : words().powerUpHelp.revive}</p>
      {#if lost}
        <button class="button primary large" onclick={() => game.restart()}>
          <Icon name="restart" />{words().retry}
        </button>
        <div class="row wrapping">
          <ShareResult {describe} look="grow" />
          <a class="button grow" href={TILES_PATH} onclick={router.link}>{words().more}</a>
        </div>
        {#if puzzle.date || solution.value}<WatchLink {puzzle} />{/if}
      {:else}
        <button class="button primary large" onclick={() => game.play('revive')}>
          <Icon name="heart" filled />{words().powerUps.revive}
        </button>
        <button class="button" onclick={() => (gaveUp = true)}>{words().giveUp}</button>
      {/if}
    {/if}
  </Dialog>
{/key}

<style>
  strong {
    font: 700 1.875rem/1.2 var(--font-display);
  }

  .result,
  p {
    text-align: center;
  }

  .row .button {
    padding: 0 var(--space-2);
  }

  .bar {
    flex: none;
    overflow: hidden;
    border-radius: 6px;
    background: var(--well);
  }

  .bar div {
    height: 12px;
    background: var(--felt-light);
  }
</style>
