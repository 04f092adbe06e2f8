<!-- @component The teams or players of a match, with their levels and who won. `seat`'s comes first. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { MatchSummary, Seat } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import LevelChip from '../cards/LevelChip.svelte';
  import { hasTeams, standingsOf } from './wording';

  let { match, seat }: { match: MatchSummary; seat: Seat } = $props();
</script>

<ul class={{ players: !hasTeams(match.game) }}>
  {#each standingsOf(match.game, match, seat) as { first, team, level, name } (first)}
    <li class="row">
      <LevelChip {team} {level} />
      <span class={hasTeams(match.game) ? 'names' : 'clipped'}>{name}</span>
      {#if match.winners?.includes(first)}<Icon name="trophy" /><span class="spoken-only">{t.history.won}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .players {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .names {
    line-height: 1.3;
    word-break: break-word;
  }
</style>
