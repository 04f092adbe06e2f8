<!-- @component The point cards that each side has won so far, or each seat whose side isn't known. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import CardRow from '../cards/CardRow.svelte';
  import type { Room } from '../room/room.svelte';
  import { pointsIn } from '../rules/cards';
  import { seatsOf } from '../rules/seats';
  import { sidesKnown } from '../rules/sides';

  let { room }: { room: Room } = $props();

  const view = $derived(room.view);
  const known = $derived(sidesKnown(view, room.match.rules));
  const penalty = $derived(room.log.penalty(view.bankers));
  const others = $derived(seatsOf(view.counts.length).filter((seat) => !view.bankers.includes(seat)));
</script>

{#snippet taken(seats: Seat[], heading: (points: number) => string)}
  {const cards = $derived(room.log.takenBy((seat) => seats.includes(seat)))}
  <section>
    <h3>{heading(pointsIn(cards))}</h3>
    {#if cards.length}<CardRow {cards} order={room.order} />{/if}
  </section>
{/snippet}

{#if known}
  {@render taken(others, t.table.attackersTook)}
  {#if penalty}<p class="soft">{t.result.penalty(penalty)}</p>{/if}
{:else}
  {#each others as seat (seat)}{@render taken([seat], (points) => t.table.seatTook(room.nameAt(seat), points))}{/each}
{/if}
{@render taken(view.bankers, t.table.bankersTook)}

<style>
  section {
    --card-width: 52px;
    --card-step: 0.5;
    display: grid;
    gap: var(--space-2);
  }

  h3 {
    font-size: var(--font-15);
  }
</style>
