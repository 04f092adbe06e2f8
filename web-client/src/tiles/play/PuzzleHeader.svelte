<script lang="ts">
  import type { Snippet } from 'svelte';
  import { language } from '../../i18n/language.svelte';
  import type { DealtPuzzle } from '../../protocol';
  import { dateText } from '../../shared/days/calendar';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import { router } from '../../shared/router.svelte';
  import MuteButton from '../../shared/sound/MuteButton.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { tilesLeft, type Board } from '../board';
  import { isCustom, words } from '../messages';

  interface Props {
    puzzle: DealtPuzzle;
    board: Board;
    back: { path: string; name: string };
    detail: Snippet;
    tools?: Snippet;
  }

  let { puzzle, board, back, detail, tools }: Props = $props();

  const left = $derived(tilesLeft(board));
</script>

<header>
  <a class="button round bare" href={back.path} aria-label={back.name} onclick={router.link}><Icon name="back" /></a>
  <div class="grow">
    <h1 class="heading clipped">
      {isCustom(puzzle.id) ? words().custom : words().levels[puzzle.level]}
      {#if !isTextLarge() && !isCustom(puzzle.id)}<small>
          {puzzle.date ? dateText(puzzle.date, language.tag) : words().practice}
        </small>{/if}
    </h1>
    <p class={['row soft', { wrapping: isTextLarge() }]}>
      {#if !isTextLarge()}<span class="bar">
          <span style:transform="scaleX({1 - left / puzzle.tiles.length})"></span>
        </span>{/if}
      <span>{words().left(left)}</span>
      {@render detail()}
    </p>
  </div>
  <MuteButton />
  {@render tools?.()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    min-height: clamp(46px, 7vh, 64px);
    padding-top: 2px;
  }

  h1 {
    font-size: clamp(min(1.0625rem, 20px), 2.4vh, 1.375rem);
  }

  small {
    margin-left: var(--space-1);
    color: var(--accent-light);
    font: 600 var(--font-13) var(--font);
  }

  p {
    row-gap: 0;
    overflow: hidden;
    font-size: var(--font-13);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .bar {
    flex: 0 1 clamp(56px, 12vw, 160px);
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 6px;
    background: var(--accent);
    transform-origin: left;
    transition: transform var(--flight);
  }
</style>
