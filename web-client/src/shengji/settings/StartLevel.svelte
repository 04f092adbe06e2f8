<!-- @component One starting level for everyone, or one for each team or seat to carry on a match. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Rank, Rules, Switches } from '../../protocol';
  import Switch from '../../shared/ui/Switch.svelte';
  import { START_LEVELS } from '../generated/rules';
  import { rankLabel } from '../rules/cards';
  import { seatsOf } from '../rules/seats';
  import Chips from './Chips.svelte';
  import { startsOf } from './wording';

  let { rules, onchange }: { rules: Rules; onchange: (change: Switches) => void } = $props();

  const start = $derived(rules.start_level);

  function carryOn() {
    if (Array.isArray(start)) onchange({ start_level: '2', first_banker: null });
    else onchange({ start_level: seatsOf(rules.seats).map(() => start) });
  }
</script>

{#snippet levels(label: string, level: Rank, onchoose: (level: Rank) => void)}
  <Chips {label} values={START_LEVELS[rules.end]} chosen={[level]} name={rankLabel} {onchoose} />
{/snippet}

<Switch label={t.house.carryOn} on={Array.isArray(start)} onchoose={carryOn} />
{#if Array.isArray(start)}
  {#each startsOf(start, rules) as { name, seats, level } (name)}
    <p class="soft">{name}</p>
    {@render levels(name, level, (next) =>
      onchange({ start_level: start.map((old, seat) => (seats.includes(seat) ? next : old)) }),
    )}
  {/each}
{:else}
  {@render levels(t.house.switches.start_level, start, (start_level) => onchange({ start_level }))}
{/if}
