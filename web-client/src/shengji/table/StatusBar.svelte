<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import PointsBar from '../board/PointsBar.svelte';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import type { Room } from '../room/room.svelte';
  import { rankLabel } from '../rules/cards';
  import { orderOf } from '../rules/order';
  import { bandsBelow, nextTarget } from '../rules/scoring';
  import { teamOf } from '../rules/seats';
  import { findsFriends, sidesKnown } from '../rules/sides';

  let { room }: { room: Room } = $props();

  const view = $derived(room.view);
  const trump = $derived(orderOf(view).trump);
  const points = $derived(view.result?.total ?? view.points);
  const target = $derived(nextTarget(points, room.match.rules));
  const ours = $derived(teamOf(room.playedSeat ?? 0));
  const teams = $derived(findsFriends(room.match.rules) ? [] : [ours, 1 - ours]);
  const neutralNames = $derived(view.counts.length === 4 ? t.table.teams : t.table.numberedTeams);
  const teamNames = $derived(room.playedSeat === null ? neutralNames : [t.table.us, t.table.them]);
</script>

<dl class={{ roomy: teams.length === 0 }}>
  <div>
    <dt>{t.table.trumps}</dt>
    <dd class={['chip', { empty: trump === null }]}>
      {#if trump === null}
        <span aria-hidden="true">?</span><span class="spoken-only">{t.table.undecided}</span>
      {:else if trump === 'none'}
        <small>{t.cards.noTrump}</small>
      {:else}
        <SuitIcon suit={trump} /><span class="spoken-only">{t.cards.groups[trump]}</span>
      {/if}
    </dd>
  </div>
  <div>
    <dt>{t.table.level}</dt>
    <dd class="chip">{rankLabel(view.level)}</dd>
  </div>
  <PointsBar
    {points}
    {target}
    certain={sidesKnown(view, room.match.rules)}
    notches={bandsBelow(target, room.match.rules)}
  />
  {#each teams as team, place (team)}
    <div class={['team', { odd: team === 1 }]}>
      <dt>{teamNames[place]}</dt>
      <dd>{rankLabel(view.levels[team] ?? view.level)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: clamp(6px, 2.2vw, var(--space-5));
    min-width: 0;
  }

  div {
    display: flex;
    flex-direction: column;
    align-items: center;
  }

  dl :global(dt) {
    color: var(--text-soft);
    font-size: 0.7em;
    line-height: 1.35;
    white-space: nowrap;
  }

  dl.roomy :global(dt) {
    font-size: max(12px, 0.7em);
    line-height: 1.2;
  }

  dl :global(dd) {
    display: flex;
    align-items: center;
    height: 1.45em;
    font-size: 1.05em;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }

  small {
    font-size: 0.7em;
  }

  .chip,
  .team dd {
    justify-content: center;
  }

  .chip {
    min-width: 1.9em;
    padding: 0 var(--space-1);
    border-radius: 6px;
    color: var(--ink);
    background: var(--paper-trump);
  }

  .empty {
    color: var(--text-soft);
    background: var(--line);
  }

  .team dd {
    min-width: 1.45em;
    border-radius: 50%;
    background: var(--team-even);
  }

  .odd dd {
    background: var(--team-odd);
  }
</style>
