<!-- @component The tools and their switches. The pictures lie below them, or on a short screen behind a button. -->
<script lang="ts">
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import TileFace from '../TileFace.svelte';
  import type { Editing } from './editing.svelte';
  import { words } from './messages';
  import Palette from './Palette.svelte';

  const TOOLS = [
    ['place', 'pencil'],
    ['erase', 'eraser'],
    ['stack', 'cards'],
  ] as const;
  const SWITCHES = ['mirror', 'halfSteps'] as const;

  let { editing }: { editing: Editing } = $props();

  let choosing = $state(false);
  const onclose = () => (choosing = false);
  const set = (settings: Partial<Editing>) => Object.assign(editing, settings);
</script>

<div class="tools">
  <div class="group chosen">
    {#each TOOLS as [tool, icon] (tool)}
      <button aria-pressed={editing.tool === tool} onclick={() => set({ tool })}>
        <Icon name={icon} /><span>{words().tools[tool]}</span>
      </button>
    {/each}
  </div>
  <div class="group">
    {#each SWITCHES as name (name)}
      <button aria-pressed={editing[name]} onclick={() => set({ [name]: !editing[name] })}>
        <Icon {name} /><span>{words()[name]}</span>
      </button>
    {/each}
    <button class="picture" onclick={() => (choosing = true)}>
      <i><TileFace kind={editing.kind} /></i><span>{words().picture}</span>
    </button>
  </div>
</div>
<div class="palette stack">
  <Palette {editing} />
  <p class="soft">{words().pictureHelp}</p>
</div>

{#if choosing}
  <Dialog title={words().picture} {onclose}>
    <p class="soft">{words().pictureHelp}</p>
    <Palette {editing} onchoose={onclose} />
  </Dialog>
{/if}

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .group {
    display: flex;
    flex: auto;
    gap: 2px;
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--well);
  }

  button {
    display: grid;
    flex: auto;
    place-content: center;
    justify-items: center;
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 2px;
    border-radius: var(--radius);
    color: var(--text-soft);
  }

  span {
    font-size: var(--font-12);
    white-space: nowrap;
  }

  i {
    font-size: 1.25em;
  }

  [aria-pressed='true'] {
    color: var(--accent-light);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .chosen [aria-pressed='true'] {
    color: var(--ink);
    background: var(--paper);
    box-shadow: none;
  }

  .palette {
    display: none;
    gap: var(--space-2);
    padding-top: var(--space-1);
  }

  .palette p {
    font-size: var(--font-12);
    text-align: center;
  }

  @media (min-height: 760px), (orientation: landscape) and (min-height: 520px) {
    .palette {
      display: flex;
    }

    .picture {
      display: none;
    }
  }
</style>
