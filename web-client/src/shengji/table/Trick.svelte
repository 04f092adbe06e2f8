<!-- @component A finished trick, laid out from the lead on. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { LastTrick } from '../../protocol';
  import CardRow from '../cards/CardRow.svelte';
  import type { Room } from '../room/room.svelte';

  let { room, trick }: { room: Room; trick: LastTrick } = $props();
</script>

<ol>
  {#each trick.plays as { seat, cards, attempted } (seat)}
    <li class={{ won: seat === trick.winner }}>
      <CardRow cards={attempted ?? cards} highlighted={cards} order={room.order} /><span class="clipped">
        {room.nameAt(seat)}
      </span>
      {#if attempted}<small class="warning">{t.table.failed}</small>{/if}
    </li>
  {/each}
</ol>
<p class="soft">{t.table.wonTrick(room.nameAt(trick.winner), trick.points)}</p>

<style>
  ol {
    --card-width: 56px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-2) 6px var(--space-1);
    border-radius: var(--radius);
    font-size: var(--font-13);
  }

  li span {
    max-width: 60px;
  }

  .won {
    background: var(--accent-light);
    font-weight: 700;
  }

  p {
    text-align: center;
  }
</style>
