<!-- @component One starting level for both teams, or one each to carry on a match. -->
<script lang="ts">
  import { rankLabel } from '../rules/cards';
  import { t } from '../../i18n/language.svelte';
  import type { Rank, Rules, Switches } from '../../protocol';
  import { teamOf } from '../rules/seats';
  import Switch from '../../shared/ui/Switch.svelte';
  import Chips from './Chips.svelte';
  import { levelsOf } from '../rules/switches';
  import { teamName } from './wording';

  let { rules, onchange }: { rules: Rules; onchange: (change: Switches) => void } = $props();

  const start = $derived(rules.start_level);

  function carryOn() {
    if (Array.isArray(start)) onchange({ start_level: '2', first_banker: null });
    else onchange({ start_level: [start, start, start, start] });
  }
</script>

{#snippet levels(label: string, level: Rank, onchoose: (level: Rank) => void)}
  <Chips {label} values={levelsOf(rules)} chosen={[level]} name={rankLabel} {onchoose} />
{/snippet}

<Switch label={t.house.carryOn} on={Array.isArray(start)} onchoose={carryOn} />
{#if Array.isArray(start)}
  {#each start.slice(0, 2) as level, team (team)}
    <p class="soft">{teamName(team)}</p>
    {@render levels(teamName(team), level, (next) =>
      onchange({ start_level: start.map((old, seat) => (teamOf(seat) === team ? next : old)) }),
    )}
  {/each}
{:else}
  {@render levels(t.house.switches.start_level, start, (start_level) => onchange({ start_level }))}
{/if}
