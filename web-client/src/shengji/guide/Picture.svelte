<!-- @component An illustration on a green background, with a caption. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { caption, children }: { caption: string; children: Snippet } = $props();
</script>

<figure>
  <div>{@render children()}</div>
  <figcaption class="soft">{caption}</figcaption>
</figure>

<style>
  figure {
    --card-width: 46px;
    margin: 0;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-1);
    border-radius: var(--radius);
    color: var(--paper);
    background: radial-gradient(var(--felt-light), var(--felt));
  }

  figcaption {
    padding: var(--space-2) var(--space-1) 0;
  }
</style>
