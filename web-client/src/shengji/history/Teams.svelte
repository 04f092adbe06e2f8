<!-- @component The two teams of a match with their levels, `first` on top. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { MatchSummary } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import LevelChip from '../cards/LevelChip.svelte';
  import { levelOf, teamNames } from './wording';

  let { match, first = 0 }: { match: MatchSummary; first?: number } = $props();
</script>

{#each [first, 1 - first] as team (team)}
  <p class="row">
    <LevelChip {team} level={levelOf(match.levels, team)} />
    <span class="clipped">{teamNames(match.names, team)}</span>
    {#if match.winners?.includes(team)}<Icon name="trophy" /><span class="spoken-only">{t.history.won}</span>{/if}
  </p>
{/each}
