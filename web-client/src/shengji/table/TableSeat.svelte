<!-- @component A seat at a small table. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Side } from '../board/ring';
  import Avatar from '../room/Avatar.svelte';
  import type { Room } from '../room/room.svelte';
  import Bubble from './Bubble.svelte';
  import { roleAt } from './seating';
  import SeatNotes from './SeatNotes.svelte';
  import TurnRing from './TurnRing.svelte';

  let { room, seat, side }: { room: Room; seat: Seat; side: Side } = $props();

  const view = $derived(room.view);
  const occupant = $derived(room.info.seats[seat]);
  const role = $derived(roleAt(room, seat));
  const autoplaying = $derived(occupant?.auto && occupant.kind !== 'ai');
</script>

<div class={['seat', side, role]} role="group" aria-label={room.nameAt(seat)}>
  <div class="portrait">
    {#if occupant}<Avatar {occupant} {seat} />{/if}
    {#if view.to_act === seat}<TurnRing {room} /><span class="spoken-only">{t.table.toAct}</span>{/if}
    {#if role === 'banker'}<span class="crown"><Icon name="crown" filled /></span>{/if}
    {#if view.counts[seat] && seat !== view.seat}
      <span class="count" role="img" aria-label={t.table.cardCount(view.counts[seat])}>{view.counts[seat]}</span>
    {/if}
  </div>
  <div class="about">
    <p class="name clipped">{room.nameAt(seat)}</p>
    <p class="tags">
      {#if role}<span class={{ bank: role !== 'attacker' }}>{t.table[role]}</span>{/if}
      <SeatNotes {room} {seat} />
      {#if occupant?.kind === 'bot'}<span>{t.room.bot}</span>{/if}
      {#if occupant && !occupant.connected}<span class="alert">{t.room.away}</span>{/if}
      {#if autoplaying}<span class="alert">{t.room.auto}</span>{/if}
    </p>
  </div>
  <Bubble {room} {seat} {side} />
</div>

<style>
  .seat {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.6em;
  }

  .top {
    min-width: 0;
    max-width: 40%;
    margin-top: var(--space-2);
  }

  .bottom {
    position: absolute;
    bottom: 0;
    left: var(--edge);
    max-width: calc(50% - var(--edge) - var(--card-width) * 0.8);
  }

  .top,
  .bottom {
    padding-right: 0.9em;
    border-radius: 999px;
    background: #0d3a2d;
    box-shadow: 0 2px 8px rgba(0, 0, 0, 0.25);
  }

  .left,
  .right {
    flex-direction: column;
    gap: 0.35em;
    width: var(--seat-width);
    text-align: center;
  }

  .portrait {
    position: relative;
    flex: none;
  }

  .about {
    min-width: 0;
    max-width: 100%;
  }

  .name {
    font-size: max(var(--font-12), 0.85em);
    font-weight: 600;
    line-height: 1.3;
    text-shadow: 0 1px 2px rgba(0, 0, 0, 0.5);
  }

  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    font-size: max(var(--font-12), 0.68em);
    line-height: 1.25;
    font-weight: 600;
    white-space: nowrap;
  }

  .left .tags,
  .right .tags {
    justify-content: center;
  }

  .tags > span {
    padding: 0 0.4em;
    border-radius: 999px;
    color: var(--text-soft);
    background: var(--well);
  }

  .tags .bank {
    color: var(--accent);
  }

  .tags .alert {
    color: var(--ink);
    background: var(--text-warning);
  }

  .crown,
  .count {
    position: absolute;
    display: grid;
    place-items: center;
    font-size: max(var(--font-12), 0.66em);
    font-weight: 700;
  }

  .crown {
    top: -0.5em;
    left: -0.6em;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    color: var(--on-accent);
    background: var(--accent);
  }

  .count {
    right: -0.6em;
    bottom: -0.1em;
    width: 1.6em;
    height: 1.9em;
    border: 1px solid var(--paper);
    border-radius: 3px;
    background: #962a2c;
  }

  /* On a wide screen, the viewer's seat moves down beside the buttons. */
  @media (min-width: 720px) and (orientation: landscape) {
    .seat.bottom {
      bottom: calc(-1 * var(--avatar) - 4px);
      left: max(10px, var(--edge) - 34px);
      max-width: 18%;
    }
  }
</style>
