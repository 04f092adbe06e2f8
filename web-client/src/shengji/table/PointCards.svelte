<!-- @component The point cards that each side has won so far. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import CardRow from '../cards/CardRow.svelte';
  import type { Room } from '../room/room.svelte';
  import { pointsIn } from '../rules/cards';
  import { orderOf } from '../rules/order';

  let { room }: { room: Room } = $props();

  const penalty = $derived(room.log.penalty(room.view.bankers));
</script>

{#each [false, true] as bankers (bankers)}
  {const cards = $derived(room.log.takenBy((seat) => room.view.bankers.includes(seat) === bankers))}
  <section>
    <h3>{bankers ? t.table.bankersTook(pointsIn(cards)) : t.table.attackersTook(pointsIn(cards))}</h3>
    {#if cards.length}<CardRow {cards} order={orderOf(room.view)} />{/if}
    {#if penalty && !bankers}<p class="soft">{t.result.penalty(penalty)}</p>{/if}
  </section>
{/each}

<style>
  section {
    --card-width: 52px;
    --card-step: 0.5;
    display: grid;
    gap: var(--space-2);
  }

  h3 {
    font-size: 15px;
  }
</style>
