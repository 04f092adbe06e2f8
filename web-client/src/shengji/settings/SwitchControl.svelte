<!-- @component The host's way to set one switch. -->
<script lang="ts">
  import { rankLabel } from '../rules/cards';
  import { t } from '../../i18n/language.svelte';
  import type { Rank, Rules, Switches } from '../../protocol';
  import Chips from './Chips.svelte';
  import { levelsOf, RANKS, valuesOf, type SwitchName } from '../rules/switches';
  import StartLevel from './StartLevel.svelte';
  import { bankerName, lengthName, valueName } from './wording';

  let { name, rules, onchange }: { name: SwitchName; rules: Rules; onchange: (change: Switches) => void } = $props();

  const SEATS = [0, 1, 2, 3];
  const LENGTHS = [null, 1, 2, 4, 6, 8, 12, 16];

  const label = $derived(t.house.switches[name]);
  const toggled = (rank: Rank) => RANKS.filter((each) => rules.must_play.includes(each) !== (each === rank));
</script>

{#if name === 'must_play'}
  <Chips
    {label}
    values={levelsOf(rules).filter((level) => level !== 'A')}
    chosen={rules.must_play}
    name={rankLabel}
    onchoose={(rank) => onchange({ must_play: toggled(rank) })}
  />
{:else if name === 'start_level'}
  <StartLevel {rules} {onchange} />
{:else if name === 'first_banker'}
  <Chips
    {label}
    values={Array.isArray(rules.start_level) ? SEATS : [null, ...SEATS]}
    chosen={[rules.first_banker]}
    name={bankerName}
    onchoose={(first_banker) => onchange({ first_banker })}
  />
{:else if name === 'max_hands'}
  <Chips
    {label}
    values={LENGTHS}
    chosen={[rules.max_hands]}
    name={lengthName}
    onchoose={(max_hands) => onchange({ max_hands })}
  />
{:else}
  <Chips
    {label}
    values={valuesOf(name, rules)}
    chosen={[rules[name]]}
    name={(value) => valueName(name, value)}
    onchoose={(value) => onchange({ [name]: value })}
  />
{/if}
