<!-- @component What changes the whole draft, and the settings that are seldom needed. -->
<script lang="ts">
  import { hasCode } from '../../shared/net/api';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import Switch from '../../shared/ui/Switch.svelte';
  import { TILE_UNITS } from '../board';
  import { words as tileWords } from '../messages';
  import Slider from '../Slider.svelte';
  import { custom } from './api';
  import { USUAL_SIZE, type Editing } from './editing.svelte';
  import { centred, symmetric } from './layout';
  import { explainSolver, words } from './messages';

  let { editing, onclose }: { editing: Editing; onclose: () => void } = $props();

  let chooser: HTMLInputElement;
  let busy = $state(false);
  let failure = $state.raw<unknown>(null);
  const { tiles, limits } = $derived(editing);

  function replace(next: typeof tiles) {
    editing.replace(next);
    onclose();
  }

  async function open() {
    const file = chooser.files?.[0];
    if (!file) return;
    busy = true;
    failure = null;
    try {
      editing.open(await custom.open(file));
      onclose();
    } catch (error) {
      failure = error;
      chooser.value = '';
    }
    busy = false;
  }

  /** Only the server's own message says where a file is wrong. */
  const cause = (error: unknown) =>
    hasCode(error, 'bad_puzzle') || hasCode(error, 'too_large')
      ? words().cannotOpen((error as Error).message)
      : explainSolver(error);
</script>

<Dialog title={tileWords().menu} {onclose}>
  <button class="button" disabled={busy} onclick={() => chooser.click()}><Icon name="eject" />{words().open}</button>
  <input type="file" hidden bind:this={chooser} onchange={open} />
  {#if failure}<p class="warning" role="alert">{cause(failure)}</p>{/if}
  <div class="row wrapping">
    <button class="button grow" disabled={!tiles[0]} onclick={() => replace(symmetric(tiles, editing.size))}>
      <Icon name="mirror" />{words().mirrorAll}
    </button>
    <button class="button grow" disabled={!tiles[0]} onclick={() => replace([])}>
      <Icon name="eraser" />{words().clear}
    </button>
  </div>
  <Slider label={words().stackLength} min={3} max={15} bind:value={editing.stackLength} />
  <Switch
    label={words().large(limits.extent / TILE_UNITS)}
    on={editing.draft.now.large}
    disabled={!centred(tiles, USUAL_SIZE)}
    onchoose={(large) => editing.resize(large)}
  />
  <p class="soft">{words().limits(limits.tiles, limits.solver_ms / 1000)}</p>
</Dialog>
