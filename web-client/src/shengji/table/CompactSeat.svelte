<!-- @component A seat at a large table, as a small plate. It shows the seat's points until the sides are known. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import type { Side } from '../board/ring';
  import RoleBadge from '../board/RoleBadge.svelte';
  import Avatar from '../room/Avatar.svelte';
  import type { Room } from '../room/room.svelte';
  import { rankLabel } from '../rules/cards';
  import { findsFriends, hasTeams, sidesKnown } from '../rules/sides';
  import Bubble from './Bubble.svelte';
  import SeatNotes from './SeatNotes.svelte';
  import { roleAt, saidBy } from './seating';
  import TurnRing from './TurnRing.svelte';

  let { room, seat, side }: { room: Room; seat: Seat; side: Side } = $props();

  const view = $derived(room.view);
  const rules = $derived(room.match.rules);
  const occupant = $derived(room.info.seats[seat]);
  const role = $derived(roleAt(room, seat));
  const showsPoints = $derived(view.calls !== undefined && !sidesKnown(view, rules));
  const alert = $derived.by(() => {
    if (occupant?.connected === false) return t.room.away;
    return occupant?.auto && occupant.kind !== 'ai' ? t.room.auto : null;
  });
</script>

<div
  class={['seat', side, role, { teamless: !hasTeams(rules), acting: view.to_act === seat }]}
  role="group"
  aria-label={room.nameAt(seat)}
>
  <div class="portrait">
    {#if occupant}<Avatar {occupant} {seat} />{/if}
    {#if view.to_act === seat}<TurnRing {room} /><span class="spoken-only">{t.table.toAct}</span>{/if}
  </div>
  <p class="name"><span class="clipped">{room.nameAt(seat)}</span></p>
  <p class="tags">
    {#if alert}<span class="alert">{alert}</span>{/if}
    {#if findsFriends(rules)}
      <span class={{ 'spoken-only': alert }}>{t.table.ownLevel(rankLabel(view.levels[seat] ?? view.level))}</span>
    {/if}
    {#if showsPoints}<strong>{t.table.ownPoints(view.captured[seat] ?? 0)}</strong>{/if}
    {#if role}<span class={['role', { 'spoken-only': showsPoints || saidBy(room, seat) }]}>{t.table[role]}</span>{/if}
    {#if !alert}<SeatNotes {room} {seat} brief />{/if}
  </p>
  <span class="badge"><RoleBadge {role} /></span>
  <Bubble {room} {seat} {side} />
</div>

<style>
  .seat {
    position: relative;
    display: grid;
    grid-template: 'portrait name' 'portrait tags' / auto minmax(0, 1fr);
    flex: none;
    align-content: center;
    align-items: center;
    gap: 0 0.4em;
    width: var(--seat-width);
    min-height: var(--seat-height);
    padding: 0 0.3em 0 0.45em;
    border-radius: 0.8em;
    background: #0d3a2d;
    box-shadow: 0 1px 4px rgba(0, 0, 0, 0.25);
    font-size: clamp(var(--font-12), 1.8vmin, 1rem);
    line-height: 1.2;
  }

  /* A seat's number says nothing of its side, so both teams' colours follow its role. */
  .teamless {
    --team-even: var(--role-colour, #66756d);
    --team-odd: var(--team-even);
  }

  .banker,
  .friend {
    --role-colour: var(--accent-dark);
  }

  .attacker {
    --role-colour: var(--side-attackers);
  }

  .teamless.banker,
  .friend {
    background: #4a4318;
  }

  .acting {
    box-shadow: 0 0 0 1.5px var(--accent);
  }

  .friend::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
    animation: found 800ms ease-out 3;
  }

  .bottom {
    margin-right: auto;
  }

  .portrait {
    position: relative;
    grid-area: portrait;
  }

  .badge {
    position: absolute;
    top: -0.35em;
    left: -0.15em;
  }

  .name,
  .tags {
    display: flex;
    gap: 0 0.4em;
    white-space: nowrap;
  }

  .name {
    grid-area: name;
    font-weight: 600;
  }

  .tags {
    grid-area: tags;
    color: var(--text-soft);
  }

  strong,
  .seat:not(.attacker) .role {
    color: var(--accent-light);
  }

  /* A level and points side by side would read as one number. */
  strong {
    padding-left: 0.4em;
    border-left: 1px solid var(--text-soft);
  }

  .alert {
    align-self: flex-start;
    padding: 0 2px;
    border-radius: 4px;
    color: var(--ink);
    background: var(--text-warning);
  }

  @media (orientation: portrait) {
    .left,
    .right {
      grid-template: 'name name' 'portrait tags' 2.4em / auto minmax(0, 1fr);
      column-gap: 3px;
      width: 100%;
      padding: 1px 0 1px 2px;
    }

    :is(.left, .right) .tags {
      flex-direction: column;
      white-space: normal;
    }

    :is(.left, .right) strong {
      padding: 0;
      border: 0;
    }

    :is(.left, .right) .name {
      justify-content: center;
    }

    :is(.left, .right) .badge {
      top: auto;
      bottom: -0.3em;
    }
  }

  /* On its side, a screen has room for my seat beside the buttons. */
  @media (orientation: landscape) {
    .bottom {
      position: absolute;
      top: calc(100% + 4px);
      left: var(--edge);
    }
  }

  @keyframes found {
    from {
      background: rgba(251, 223, 145, 0.7);
      box-shadow: 0 0 0 0 var(--accent-light);
    }

    to {
      box-shadow: 0 0 12px 22px transparent;
    }
  }
</style>
