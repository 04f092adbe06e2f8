<!-- @component The examples that are tractors, or those that only look like tractors. -->
<script lang="ts">
  import Cards from './Cards.svelte';
  import { SHAPES } from './examples';
  import { words } from './messages';
  import Picture from './Picture.svelte';

  let { tractor }: { tractor: boolean } = $props();

  const { pairs } = $derived(words());
  const names = $derived(
    (Object.keys(SHAPES) as (keyof typeof SHAPES)[]).filter((name) => SHAPES[name].tractor === tractor),
  );
</script>

<Picture caption={tractor ? pairs.tractor : pairs.noTractor}>
  {#each names as name (name)}
    <div><Cards cards={SHAPES[name].cards}>{tractor ? '✓' : '✕'} {pairs.shapes[name]}</Cards></div>
  {/each}
</Picture>

<style>
  div {
    --card-width: 38px;
    width: 88px;
  }
</style>
