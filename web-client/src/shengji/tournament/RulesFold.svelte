<!-- @component A tournament's house rules, folded away. Given `onchange`, they can all be changed. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Game, Rules, Switches } from '../../protocol';
  import Fold from '../settings/Fold.svelte';
  import SwitchList from '../settings/SwitchList.svelte';
  import { changesOf, switchesOf } from './format';

  let { game, rules, onchange }: { game: Game; rules: Rules; onchange?: (change: Switches) => void } = $props();

  const marked = $derived(changesOf(game, rules));
  let open = $state(false);
</script>

<Fold title={t.house.title} note={marked.length ? t.house.changes(marked.length) : t.house.standard} bind:open />
{#if open}<div><SwitchList names={switchesOf(rules)} {rules} {marked} {onchange} /></div>{/if}

<style>
  div {
    padding-bottom: var(--space-3);
  }
</style>
