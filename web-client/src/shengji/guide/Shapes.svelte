<!-- @component The examples that are tractors, or those that only look like tractors. -->
<script lang="ts">
  import Cards from './Cards.svelte';
  import { getGuide } from './context';
  import { shapesUnder } from './examples';
  import { words } from './messages';
  import Picture from './Picture.svelte';

  let { kind }: { kind: 'tractor' | 'noTractor' } = $props();

  const { rules } = $derived(getGuide());
  const { pairs } = $derived(words());
  const shapes = $derived(Object.entries(shapesUnder(rules)[kind]) as [keyof typeof pairs.shapes, string][]);
</script>

<Picture caption={pairs[kind]}>
  {#each shapes as [name, cards] (name)}
    <div><Cards {cards}>{kind === 'tractor' ? '✓' : '✕'} {pairs.shapes[name]}</Cards></div>
  {/each}
</Picture>

<style>
  div {
    --card-width: 38px;
    width: 88px;
  }
</style>
