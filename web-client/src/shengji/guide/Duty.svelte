<!-- @component A lead, and a hand with all but its forced answer dimmed. -->
<script lang="ts">
  import Cards from './Cards.svelte';
  import { DUTIES } from './examples';
  import { words } from './messages';
  import Picture from './Picture.svelte';

  let { name }: { name: keyof typeof DUTIES } = $props();

  const w = $derived(words());
  const { lead, hand, forced } = $derived(DUTIES[name]);
</script>

<Picture caption={w.duties[name]}>
  <Cards cards={lead}>{w.led}</Cards>
  <Cards cards={hand} highlighted={forced}>{w.yourHand}</Cards>
</Picture>
