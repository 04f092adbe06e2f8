<!-- @component A picture of figures in a row, each over its label. -->
<script lang="ts">
  import Picture from './Picture.svelte';

  let { caption, figures }: { caption: string; figures: { text: string; label: string; marked: boolean }[] } = $props();
</script>

<Picture {caption}>
  <ol>
    {#each figures as { text, label, marked }, place (place)}
      <li class={{ marked }}><b>{text}</b> {label}</li>
    {/each}
  </ol>
</Picture>

<style>
  ol {
    display: flex;
    justify-content: center;
    gap: var(--space-1);
    width: 100%;
  }

  li {
    flex: 0 1 60px;
    font-size: var(--font-13);
    text-align: center;
    white-space: nowrap;
  }

  b {
    display: block;
    margin-bottom: var(--space-1);
    border-radius: var(--radius);
    background: var(--felt-dark);
    font-size: var(--font-15);
    line-height: 32px;
  }

  .marked b {
    color: var(--on-accent);
    background: var(--accent);
  }
</style>
