<!-- @component A match or a room in my list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    outcome?: string;
    note: string;
    children: Snippet;
    links: Snippet;
  }

  let { title, outcome, note, children, links }: Props = $props();
</script>

<li class="panel stack">
  <div>
    <h3 class="row"><span class="grow">{title}</span> <span class="outcome">{outcome}</span></h3>
    <p class="soft">{note}</p>
  </div>
  {@render children()}
  <div class="row wrapping links">{@render links()}</div>
</li>

<style>
  li {
    gap: var(--space-2);
  }

  h3 {
    font-size: 1.0625rem;
  }

  .outcome {
    color: var(--accent-light);
    font-size: var(--font-15);
  }

  .links {
    margin-top: auto;
  }
</style>
