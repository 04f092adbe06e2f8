<!-- @component The teams or players of a match, with their levels or scores, and who won. Scores are ranked, and otherwise `seat`'s comes first. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { MatchSummary, Seat } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import Names from '../../shared/ui/Names.svelte';
  import LevelChip from '../cards/LevelChip.svelte';
  import { PRESETS } from '../generated/rules';
  import { hasTeams } from '../rules/sides';
  import { isSolo, signed } from '../rules/solo';
  import { standingsOf } from './wording';

  let { match, seat }: { match: MatchSummary; seat: Seat } = $props();

  const rules = $derived(PRESETS[match.game]);
  const scoreOf = (seat: Seat) => match.scores?.[seat] ?? 0;
  const ranked = $derived(standingsOf(match.game, match, seat).sort((a, b) => scoreOf(b.first) - scoreOf(a.first)));
</script>

<ul class={{ players: !hasTeams(rules) }}>
  {#each ranked as { first, team, level, members } (first)}
    <li class="row">
      {#if isSolo(rules)}
        <strong class="score">{signed(scoreOf(first))}</strong>
      {:else if !match.duplicate}
        <LevelChip {team} {level} />
      {/if}
      <span class="names grow"><Names names={members} /></span>
      {#if match.winners?.includes(first)}<Icon name="trophy" /><span class="spoken-only">{t.history.won}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  li {
    width: 100%;
  }

  .players {
    column-gap: var(--space-4);
  }

  .players li {
    width: auto;
    min-width: calc(50% - var(--space-2));
  }

  .score {
    flex: none;
    min-width: 2.6em;
    padding: 0 var(--space-1);
    border-radius: 8px;
    background: var(--well);
    font-size: var(--font-15);
    line-height: 1.73;
    text-align: center;
  }

  /* At the far end, a trophy would lie against the next player's score. */
  .players .names {
    flex: initial;
    margin-right: calc(-1 * var(--space-1));
  }

  .names {
    line-height: 1.3;
  }
</style>
