<!-- @component Groups of cards in order, each with its label. -->
<script lang="ts" generics="Rung extends string">
  import Cards from './Cards.svelte';
  import Picture from './Picture.svelte';

  interface Props {
    cards: Record<Rung, string>;
    labels: Record<Rung, string>;
    caption: string;
  }

  let { cards, labels, caption }: Props = $props();
</script>

<Picture {caption}>
  {#each Object.keys(cards) as Rung[] as rung (rung)}
    <div><Cards cards={cards[rung]}>{labels[rung]}</Cards></div>
  {/each}
</Picture>

<style>
  div {
    --card-width: 42px;
  }
</style>
