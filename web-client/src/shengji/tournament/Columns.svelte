<!-- @component A page with a heading over one column, or two, which a phone puts one below the other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Page from '../../shared/ui/Page.svelte';

  let { title, about, main, rest }: { title: string; about: Snippet; main: Snippet; rest?: Snippet } = $props();
</script>

<Page>
  <div class={['columns', { two: rest }]}>
    <div class="head">
      <h1 class="heading">{title}</h1>
      {@render about()}
    </div>
    <div class="stack">{@render main()}</div>
    {#if rest}<div class="stack">{@render rest()}</div>{/if}
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-items: start;
    width: 100%;
    max-width: 32rem;
    margin-bottom: auto;
    word-break: break-word;
  }

  .head {
    grid-column: 1 / -1;
  }

  h1 {
    font-size: 1.625rem;
  }

  @media (min-width: 52em) {
    .two {
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
      gap: var(--space-4) var(--space-5);
      max-width: 60rem;
    }
  }
</style>
