<!-- @component A kitty that the attackers win, and their sum. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { pointsIn } from '../rules/cards';
  import Cards from './Cards.svelte';
  import { getGuide } from './context';
  import { kittyExample } from './examples';
  import { words } from './messages';
  import Picture from './Picture.svelte';

  const { rules } = $derived(getGuide());
  const { kitty } = $derived(words());
  const { cards, points, lastLead, multiplier } = $derived(kittyExample(rules));
  const buried = $derived(pointsIn(cards));
</script>

<Picture caption={kitty.example(points, buried)}>
  <Cards cards={lastLead}>{kitty.lastLead}</Cards>
  <Cards cards={cards.join(' ')}>{t.table.kitty}</Cards>
  <b>{points} + {buried}{multiplier > 1 ? ` × ${multiplier}` : ''} = {points + buried * multiplier}</b>
</Picture>

<style>
  b {
    width: 100%;
    color: var(--accent-light);
    font-size: 1.125rem;
    text-align: center;
  }
</style>
