<!-- @component A page with one short form or message, under a fan of cards. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Card } from '../../protocol';
  import CardFan from './CardFan.svelte';
  import Page from './Page.svelte';

  let { title, cards, children }: { title: string; cards: Card[]; children: Snippet } = $props();
</script>

<Page>
  <div class="cards"><CardFan {cards} /></div>
  <section class="paper stack">
    <h1 class="heading">{title}</h1>
    {@render children()}
  </section>
</Page>

<style>
  .cards {
    --card-width: min(84px, 14vh);
    margin-bottom: calc(var(--card-width) * -0.75);
  }

  section {
    position: relative;
    width: 100%;
    max-width: 23.75rem;
    margin-bottom: 6vh;
    padding: clamp(var(--space-4), 3vh, var(--space-5));
    text-align: center;
  }
</style>
