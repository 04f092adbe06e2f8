<!-- @component The host's control for one switch. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Rank, Rules, Switches } from '../../protocol';
  import { RANKS, START_LEVELS, SWITCHES } from '../generated/rules';
  import { rankLabel } from '../rules/cards';
  import { seatsOf } from '../rules/seats';
  import { isSolo } from '../rules/solo';
  import type { SwitchName } from '../rules/switches';
  import Chips from './Chips.svelte';
  import StartLevel from './StartLevel.svelte';
  import { bankerName, lengthName, valueName } from './wording';

  interface Props {
    name: SwitchName;
    rules: Rules;
    onchange: (change: Switches) => void;
  }

  let { name, rules, onchange }: Props = $props();

  const LENGTHS = [1, 2, 4, 6, 8, 12, 16];

  const seats = $derived(rules.seats);
  const label = $derived(t.house.switches[name]);
  const toggled = (rank: Rank) => RANKS.filter((each) => rules.must_play.includes(each) !== (each === rank));
</script>

{#if name === 'must_play'}
  <Chips
    {label}
    values={START_LEVELS[rules.end].filter((level) => level !== 'A')}
    chosen={rules.must_play}
    name={rankLabel}
    onchoose={(rank) => onchange({ must_play: toggled(rank) })}
  />
{:else if name === 'start_level'}
  <StartLevel {rules} {onchange} />
{:else if name === 'first_banker'}
  <Chips
    {label}
    values={Array.isArray(rules.start_level) ? seatsOf(seats) : [null, ...seatsOf(seats)]}
    chosen={[rules.first_banker]}
    name={(seat) => bankerName(seat, seats)}
    onchoose={(first_banker) => onchange({ first_banker })}
  />
{:else if name === 'max_hands'}
  <Chips
    {label}
    values={isSolo(rules) ? LENGTHS : [null, ...LENGTHS]}
    chosen={[rules.max_hands]}
    name={lengthName}
    onchoose={(max_hands) => onchange({ max_hands })}
  />
{:else}
  <Chips
    {label}
    values={[...SWITCHES[name].values]}
    chosen={[rules[name]]}
    name={(value) => valueName(name, value)}
    onchoose={(value) => onchange({ [name]: value })}
  />
{/if}
