<script lang="ts">
  import { orderOf, rankLabel } from '../rules/cards';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import { t } from '../../i18n/language.svelte';
  import { teamOf } from '../rules/seats';
  import type { Room } from '../room/room.svelte';
  import { nextTarget, stepsBelow } from '../rules/scoring';

  let { room }: { room: Room } = $props();

  const view = $derived(room.view);
  const trump = $derived(orderOf(view).trump);
  const points = $derived(view.result?.total ?? view.points);
  const target = $derived(nextTarget(points, room.match.rules));
  const ours = $derived(teamOf(room.playedSeat ?? 0));
  const teamNames = $derived(room.playedSeat === null ? t.table.teams : [t.table.us, t.table.them]);
</script>

<dl>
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
  <div class="points">
    <dt>{t.table.attackersPoints}</dt>
    <dd>
      {#key points}<strong>{points}</strong>{/key}<small>/{target}</small>
      <span class="bar">
        <span style:transform="scaleX({Math.max(0, Math.min(points / target, 1))})"></span>
        {#each stepsBelow(target, room.match.rules) as step (step)}<span
            class="notch"
            style:left="{(step / target) * 100}%"
          ></span>{/each}
      </span>
    </dd>
  </div>
  {#each [ours, 1 - ours] as team, place (team)}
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

  dt {
    color: var(--text-soft);
    font-size: 0.7em;
    line-height: 1.35;
    white-space: nowrap;
  }

  dd {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 1.45em;
    font-size: 1.05em;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }

  small {
    font-size: 0.7em;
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

  .points {
    flex: 0 1 13em;
    align-items: stretch;
    min-width: 0;
  }

  .points dd {
    justify-content: flex-start;
  }

  strong {
    color: var(--accent);
    font-size: 1.15em;
    animation: appear var(--flight);
  }

  .bar {
    position: relative;
    flex: 1;
    height: 7px;
    margin-left: 6px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 100%;
    background: var(--accent);
    transform-origin: left;
    transition: transform 400ms;
  }

  .bar .notch {
    position: absolute;
    top: 0;
    width: 2px;
    background: var(--felt-dark);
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
