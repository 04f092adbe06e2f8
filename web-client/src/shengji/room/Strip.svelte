<!-- @component A sentence and its buttons, across the top of a room. It takes its own space, so it covers nothing. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { strips } from './strips.svelte';

  let { text, children }: { text: string; children: Snippet } = $props();

  // Derived, so that an update that leaves the words alone doesn't announce them again.
  const words = $derived(text);

  onMount(() => {
    strips.count++;
    return () => strips.count--;
  });

  $effect(() => {
    const announcement = words;
    untrack(() => strips.folded && !strips.open && (strips.announcement = announcement));
  });
</script>

<div class="strip paper">
  <p>{text}</p>
  <div class="row">{@render children()}</div>
</div>

<style>
  .strip {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-1) var(--space-2) 6px;
    border-radius: 0;
    box-shadow: none;
  }

  /* The text wraps beside the buttons, unless they leave it less than this. */
  p {
    flex: 1 1 150px;
    max-width: max-content;
    font-size: var(--font-14);
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .row {
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
</style>
