<!-- @component The screen of a table: a bar along the top, and below it the board and my cards. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Phase } from '../../protocol';

  interface Props {
    phase: Phase;
    /** The width that the children have. */
    width: number;
    bar: Snippet;
    children: Snippet;
  }

  let { phase, width = $bindable(), bar, children }: Props = $props();
</script>

<div class="table" data-phase={phase}>
  <header>{@render bar()}</header>
  <main bind:clientWidth={width}>{@render children()}</main>
</div>

<style>
  .table {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    font-size: clamp(var(--font-15), 2.2vmin, 1.1875rem);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: calc(env(safe-area-inset-top) + 0.15em) env(safe-area-inset-right) 0.15em env(safe-area-inset-left);
    border-bottom: 1px solid rgba(240, 195, 90, 0.22);
    background: rgba(3, 24, 18, 0.6);
  }

  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    margin: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
    padding-bottom: max(env(safe-area-inset-bottom), 3vh - 8px, 6px);
    user-select: none;
  }
</style>
