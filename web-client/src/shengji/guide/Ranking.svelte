<!-- @component Groups of cards in order, each with its label. -->
<script lang="ts" generics="Name extends string">
  import Cards from './Cards.svelte';
  import Picture from './Picture.svelte';

  interface Props {
    cards: Partial<Record<Name, string>>;
    labels: Record<Name, string>;
    caption: string;
  }

  let { cards, labels, caption }: Props = $props();
</script>

<Picture {caption}>
  {#each Object.entries(cards) as [Name, string][] as [name, group] (name)}
    <div><Cards cards={group}>{labels[name]}</Cards></div>
  {/each}
</Picture>

<style>
  div {
    --card-width: 42px;
  }
</style>
