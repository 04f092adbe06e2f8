<!-- @component The dock's background. `TileLayer` draws the tiles in it. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { DOCK, type Board } from '../board';
  import { words } from '../messages';
  import { theme } from '../themes/theme.svelte';

  let { board, hint }: { board: Board; hint?: string } = $props();

  const free = $derived(DOCK - board.dock.length);
  const names = $derived(board.dock.map((tile) => theme.nameOf(board.kinds[tile] ?? 0)));
</script>

<div class={['rack', { tight: free <= 1 }]}>
  <div class="slots" data-area="dock">
    {#if hint}
      <p>{hint}</p>
    {:else}
      {#each { length: DOCK }, slot (slot)}
        <span aria-hidden="true">{free === 1 && slot === DOCK - 1 ? '!' : ''}</span>
      {/each}
    {/if}
  </div>
  <p class="spoken-only" role="status">{words().dock(t.common.list(names), free)}</p>
</div>

<style>
  .rack {
    justify-self: center;
    padding: calc(var(--slot) * 0.11);
    border-radius: calc(var(--slot) * 0.3);
    background: linear-gradient(#c98f4d, #94602c);
    box-shadow:
      inset 0 1px 0 rgba(255, 236, 190, 0.7),
      0 3px 0 #5e3a17,
      0 8px 16px rgba(0, 0, 0, 0.35);
  }

  .slots {
    display: flex;
    width: calc(var(--slot) * 7);
    height: calc(var(--slot) * 1.04);
    border-radius: calc(var(--slot) * 0.2);
    background: #4a2c12;
    box-shadow: inset 0 2px 6px rgba(0, 0, 0, 0.55);
  }

  .slots p {
    margin: auto;
    color: #f5dcae;
    font-size: max(min(var(--font-12), 18px), var(--slot) * 0.2 + 5px);
    line-height: 1.1;
    text-align: center;
    white-space: pre-line;
  }

  span {
    display: grid;
    flex: 1;
    place-items: center;
    margin: calc(var(--slot) * 0.09) calc(var(--slot) * 0.07);
    border-radius: calc(var(--slot) * 0.14);
    color: #ffd9c7;
    background: rgba(0, 0, 0, 0.2);
    font: 800 calc(var(--slot) * 0.55) / 1 var(--font);
  }

  .tight {
    background: linear-gradient(#f0714f, #bf3526);
    box-shadow:
      inset 0 1px 0 rgba(255, 236, 190, 0.7),
      0 3px 0 #731c12,
      0 0 22px rgba(255, 96, 64, 0.7);
    animation: throb 450ms 4 alternate;
  }

  @keyframes throb {
    to {
      filter: brightness(1.35);
    }
  }
</style>
