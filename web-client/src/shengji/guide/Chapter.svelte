<!-- @component A heading, a few sentences, and pictures side by side where they fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** A sentence that doesn't hold under these rules is given as false. */
    lines?: (string | false)[];
    children?: Snippet;
  }

  let { title, lines = [], children }: Props = $props();
</script>

<section class="stack">
  <h2 class="heading">{title}</h2>
  {#if lines.length}
    <ul>
      {#each lines.filter(Boolean) as line (line)}<li>{line}</li>{/each}
    </ul>{/if}
  {#if children}<div class="pictures">{@render children()}</div>{/if}
</section>

<style>
  section {
    padding: var(--space-4) 0 var(--space-2);
    border-top: 1px solid var(--line);
  }

  ul {
    padding-left: 1.1em;
    line-height: 1.5;
    list-style: disc;
  }

  li + li {
    margin-top: var(--space-1);
  }

  li::marker {
    color: var(--accent-dark);
  }

  .pictures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
    gap: var(--space-4);
  }
</style>
