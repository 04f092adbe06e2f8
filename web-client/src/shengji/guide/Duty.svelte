<!-- @component A lead, and a hand with all but its answer dimmed. It is left out unless it holds under the rules. -->
<script lang="ts">
  import Cards from './Cards.svelte';
  import { getGuide } from './context';
  import { DUTIES, type DutyName } from './examples';
  import { words } from './messages';
  import Picture from './Picture.svelte';

  let { name }: { name: DutyName } = $props();

  const w = $derived(words());
  const { rules } = $derived(getGuide());
  const { lead, hand, play, holds } = $derived(DUTIES[name]);
</script>

{#if holds(rules)}
  <Picture caption={w.duties[name]}>
    <Cards cards={lead}>{w.led}</Cards>
    <Cards cards={hand} highlighted={play}>{w.yourHand}</Cards>
  </Picture>
{/if}
