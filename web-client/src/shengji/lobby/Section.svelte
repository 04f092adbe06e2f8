<!-- @component A panel of the lobby. If it `folds`, it starts closed, and a button takes the place of its heading. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Fold from '../settings/Fold.svelte';

  let { title, note, folds, children }: { title: string; note?: string; folds: boolean; children: Snippet } = $props();

  let open = $state(untrack(() => !folds));
</script>

<section class={['panel', { folds }]}>
  {#if folds}<Fold {title} {note} bind:open />{/if}
  {#if open || !folds}<div class="stack">{@render children()}</div>{/if}
</section>

<style>
  .folds {
    padding-block: var(--space-1);
  }

  .folds div {
    padding-bottom: var(--space-3);
  }

  .folds div > :global(h2:first-child),
  .folds div > :global(.row:first-child > h2) {
    display: none;
  }
</style>
