<!-- @component The editor's screen, and its keys. -->
<script lang="ts">
  import { router } from '../../shared/router.svelte';
  import { TILES_PATH } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import { words as tileWords } from '../messages';
  import Canvas from './Canvas.svelte';
  import type { Editing } from './editing.svelte';
  import Finish from './Finish.svelte';
  import Menu from './Menu.svelte';
  import { words } from './messages';
  import Tools from './Tools.svelte';

  let { editing }: { editing: Editing } = $props();

  const { draft } = $derived(editing);
  let open = $state<'menu' | 'finish' | null>(null);
  const onclose = () => (open = null);

  function onkeydown(event: KeyboardEvent) {
    const withControl: Record<string, () => unknown> = {
      z: () => (event.shiftKey ? draft.redo() : draft.undo()),
      y: () => draft.redo(),
    };
    const plain: Record<string, () => unknown> = {
      ']': () => editing.climb(1),
      pageup: () => editing.climb(1),
      '[': () => editing.climb(-1),
      pagedown: () => editing.climb(-1),
    };
    const action = (event.ctrlKey || event.metaKey ? withControl : plain)[event.key.toLowerCase()];
    if (!action || open) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window {onkeydown} onstorage={() => draft.catchUp()} />

<main>
  <header>
    <a class="button round bare" href={TILES_PATH} aria-label={tileWords().title} onclick={router.link}>
      <Icon name="back" />
    </a>
    <div class="grow">
      <h1 class="heading clipped">{words().title}</h1>
      <p class="soft clipped" role="status">{words().tiles(editing.tiles.length)}</p>
    </div>
    <button class="button round bare" aria-label={words().undo} disabled={!draft.past[0]} onclick={() => draft.undo()}>
      <Icon name="undo" />
    </button>
    <button
      class="button round bare"
      aria-label={words().redo}
      disabled={!draft.future[0]}
      onclick={() => draft.redo()}
    >
      <Icon name="redo" />
    </button>
    <button class="button round bare" aria-label={tileWords().menu} onclick={() => (open = 'menu')}>
      <Icon name="menu" />
    </button>
  </header>
  <Canvas {editing} whole={open === 'finish'} />
  <div class="controls">
    <Tools {editing} />
    <div class="row wrapping">
      <div class="layers grow">
        <button
          class="button round"
          aria-label={words().layerDown}
          disabled={editing.layer === 0}
          onclick={() => editing.climb(-1)}
        >
          <Icon name="minus" />
        </button>
        <strong role="status">{words().layer(editing.layer + 1)}</strong>
        <button
          class="button round"
          aria-label={words().layerUp}
          disabled={editing.layer >= editing.lastLayer}
          onclick={() => editing.climb(1)}
        >
          <Icon name="plus" />
        </button>
      </div>
      <button class="button primary finish" disabled={!editing.tiles[0]} onclick={() => (open = 'finish')}>
        {words().finish}
      </button>
    </div>
    <p class="keys soft">{words().keys}</p>
  </div>
</main>

{#if open === 'menu'}<Menu {editing} {onclose} />{/if}
{#if open === 'finish'}<Finish {editing} {onclose} />{/if}

<style>
  main {
    position: fixed;
    inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    display: grid;
    grid-template: 'header' auto 'canvas' minmax(0, 1fr) 'controls' auto / minmax(0, 640px);
    justify-content: center;
    gap: var(--space-2);
    padding: 2px var(--space-2) var(--space-2);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }

  header {
    display: flex;
    grid-area: header;
    align-items: center;
    margin: 0 calc(-1 * var(--space-2));
  }

  header .button:disabled {
    background: none;
    box-shadow: none;
    opacity: 0.4;
  }

  h1 {
    font-size: 1.0625rem;
  }

  .controls {
    display: flex;
    flex-direction: column;
    grid-area: controls;
    gap: var(--space-2);
  }

  .layers {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .finish {
    flex: 0 1 36%;
    white-space: nowrap;
  }

  .keys {
    display: none;
  }

  @media (orientation: landscape) {
    main {
      grid-template: 'canvas header' auto 'canvas controls' minmax(0, 1fr) / minmax(0, 85vh) minmax(20.5rem, 24rem);
      column-gap: 2vw;
      padding: 2vh var(--space-3);
    }

    .controls {
      justify-content: space-evenly;
      overflow-y: auto;
      padding: var(--space-1);
    }
  }

  @media (orientation: landscape) and (min-height: 640px) {
    .controls {
      justify-content: flex-start;
      gap: var(--space-5);
      padding-top: var(--space-5);
    }

    .keys {
      display: block;
    }
  }
</style>
