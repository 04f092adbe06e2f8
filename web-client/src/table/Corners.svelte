<!-- @component What can be looked at again, and the switch that lets the AI play for me. -->
<script lang="ts">
  import { orderOf, pointsIn } from '../cards/card';
  import CardRow from '../cards/CardRow.svelte';
  import { t } from '../i18n/language.svelte';
  import type { Room } from '../room/room.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';

  let { room }: { room: Room } = $props();

  let open = $state<'trick' | 'kitty' | null>(null);
  const view = $derived(room.view);
  const order = $derived(orderOf(view));
  const onclose = () => (open = null);

  $effect(() => {
    if (view.phase !== 'playing') onclose();
  });
</script>

<div class="corner left">
  {#if view.last_trick && view.phase === 'playing'}
    <button class="button small" onclick={() => (open = 'trick')}><Icon name="history" />{t.table.lastTrick}</button>
  {/if}
</div>
<div class="corner right">
  {#if view.seat !== null && room.inMatch}
    <button
      class={['button small', { primary: room.auto }]}
      aria-pressed={room.auto}
      onclick={() => room.act({ type: 'auto', on: !room.auto })}
    >
      <Icon name="robot" />{t.room.auto}
    </button>
  {/if}
</div>
<div class="corner low">
  {#if room.info.spectators.length}
    <span class="row soft" role="img" aria-label={t.room.watching(room.info.spectators.length)}>
      <Icon name="eye" />{room.info.spectators.length}
    </span>
  {/if}
  {#if view.kitty && view.phase === 'playing'}
    <button class="button small" onclick={() => (open = 'kitty')}><Icon name="cards" />{t.table.kitty}</button>
  {/if}
</div>

{#if open === 'trick' && view.last_trick}
  {const { plays, winner, points } = $derived(view.last_trick)}
  <Dialog title={t.table.lastTrick} {onclose}>
    <ol class="cards">
      {#each plays as { seat, cards } (seat)}
        <li class={{ won: seat === winner }}>
          <CardRow {cards} {order} /><span class="clipped">{room.nameAt(seat)}</span>
        </li>
      {/each}
    </ol>
    <p class="soft summary">{t.table.wonTrick(room.nameAt(winner), points)}</p>
  </Dialog>
{:else if open === 'kitty' && view.kitty}
  <Dialog title={t.table.kitty} {onclose}>
    <div class="cards"><CardRow cards={view.kitty} {order} /></div>
    <p class="soft summary">{t.cards.points(pointsIn(view.kitty))}</p>
  </Dialog>
{/if}

<style>
  .corner {
    position: absolute;
    top: var(--space-2);
    display: flex;
    gap: var(--space-2);
  }

  .corner .button {
    padding: 0 10px;
    font-size: 0.78em;
  }

  .left {
    left: calc(var(--edge) - 2px);
  }

  .right,
  .low {
    right: calc(var(--edge) - 2px);
  }

  .low {
    top: auto;
    bottom: 2px;
  }

  .low .row {
    gap: var(--space-1);
  }

  .cards {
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
    font-size: 13px;
  }

  li span {
    max-width: 60px;
  }

  .won {
    background: var(--accent-light);
    font-weight: 700;
  }

  .summary {
    text-align: center;
  }
</style>
