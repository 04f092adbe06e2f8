<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import { progressToward } from '../board/bid-progress';
  import PointsBar from '../board/PointsBar.svelte';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import type { Room } from '../room/room.svelte';
  import { rankLabel } from '../rules/cards';
  import { bandsBelow, nextTarget, packPoints } from '../rules/scoring';
  import { teamOf } from '../rules/seats';
  import { hasTeams, sidesKnown } from '../rules/sides';
  import { isSolo, stakeOf } from '../rules/solo';

  let { room }: { room: Room } = $props();

  const view = $derived(room.view);
  const rules = $derived(room.match.rules);
  const duplicate = $derived(room.info.duplicate);
  const hands = $derived(isSolo(rules) ? rules.max_hands : duplicate?.hands);
  const trump = $derived(room.order.trump);
  const points = $derived(view.result?.total ?? view.points);
  const bid = $derived(view.bid?.points);
  const stake = $derived(bid ? stakeOf(bid, rules) : 1);
  const progress = $derived.by(() => {
    if (isSolo(rules)) return progressToward(bid, points);
    if (duplicate) return { target: packPoints(rules) };
    const target = nextTarget(points, rules);
    return { target, notches: bandsBelow(target, rules) };
  });
  const certain = $derived(sidesKnown(view, rules));
  const ours = $derived(teamOf(room.playedSeat ?? 0));
  const teams = $derived(hasTeams(rules) && !duplicate && !isTextLarge() ? [ours, 1 - ours] : []);
  const neutralNames = $derived(view.counts.length === 4 ? t.table.teams : t.table.numberedTeams);
  const teamNames = $derived(room.playedSeat === null ? neutralNames : [t.table.us, t.table.them]);
</script>

{#snippet unknown(words: string)}<span aria-hidden="true">?</span><span class="spoken-only">{words}</span>{/snippet}

<dl class={{ large: isTextLarge() }}>
  <div>
    <dt>{t.table.trumps}</dt>
    <dd class={['chip', { empty: trump === null }]}>
      {#if trump === null}
        {@render unknown(t.table.undecided)}
      {:else if trump === 'none'}
        <small>{t.cards.noTrump}</small>
      {:else}
        <SuitIcon suit={trump} /><span class="spoken-only">{t.cards.groups[trump]}</span>
      {/if}
    </dd>
  </div>
  <div>
    {#if isSolo(rules)}
      <dt>{t.bidding.bidLabel}</dt>
      <dd class={['chip', { empty: !bid }]}>
        {#if bid}{bid}{:else}{@render unknown(t.bidding.noBid)}{/if}
        {#if stake > 1}<small class="stake">×{stake}</small>{/if}
      </dd>
    {:else}
      <dt>{t.table.level}</dt>
      <dd class="chip">{rankLabel(view.level)}</dd>
    {/if}
  </div>
  <PointsBar {points} label={isTextLarge() && !certain ? t.comfort.pointsForNow : undefined} {...progress} {certain} />
  {#if (isSolo(rules) || duplicate) && !isTextLarge()}
    <div>
      <dt>{t.bidding.handLabel}</dt>
      <dd>{view.hand_no}<small>/{hands}</small></dd>
    </div>
  {/if}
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
    gap: clamp(5px, 2vw, var(--space-5));
    min-width: 0;
  }

  div {
    display: flex;
    flex-direction: column;
    align-items: center;
  }

  dl :global(dt) {
    color: var(--text-soft);
    font-size: max(var(--font-12), 0.7em);
    line-height: 1.15;
    white-space: nowrap;
  }

  .large {
    column-gap: 0.7em;
  }

  @media (max-height: 359px) {
    .large :global(dt) {
      position: absolute;
      opacity: 0;
    }
  }

  dl :global(dd) {
    display: flex;
    align-items: center;
    height: 1.3em;
    font-size: 1.15em;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }

  small {
    font-size: max(var(--font-12), 0.7em);
  }

  .stake {
    margin-left: 2px;
    color: var(--red);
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
    min-width: 1.3em;
    border-radius: 50%;
    background: var(--team-even);
  }

  .odd dd {
    background: var(--team-odd);
  }
</style>
