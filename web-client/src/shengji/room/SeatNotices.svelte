<!-- @component A banner that says who is asking for a seat, or that mine was given away. It doesn't block play. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import GiveSeatButtons from './GiveSeatButtons.svelte';
  import { lostSeatNoticeRead as told } from './recent-rooms';
  import type { Room } from './room.svelte';

  /** The banner goes `below` so many pixels of whatever is over the top bar. */
  let { room, below }: { room: Room; below: number } = $props();

  let height = $state(0);
  const asker = $derived(room.asker);
  const lostSeat = $derived(room.info.spectators.find(({ player }) => player === room.me)?.lost_seat !== undefined);
  const unanswered = $derived(asker && !room.host?.connected ? asker : undefined);
  const text = $derived.by(() => {
    if (unanswered)
      return unanswered.player === room.me ? t.room.askedAbsentHost : t.room.waitsForHost(unanswered.name);
    return lostSeat && told.get() !== room.id ? t.room.lostSeat : '';
  });
  /** A dismissed banner comes back when its text changes. */
  let shown = $derived(text);

  function dismiss() {
    if (!unanswered) told.set(room.id);
    shown = '';
  }

  $effect(() => {
    if (room.view.seat !== null && told.get() === room.id) told.set(null);
  });

  $effect(() => {
    notice.below = below + height;
    return () => (notice.below = 0);
  });
</script>

<div class="banner" role="status" style:margin-top="{below}px" bind:offsetHeight={height}>
  {#if room.isHost && asker}
    <div class="request paper">
      <div class="row">
        <p class="grow">{asker.player === room.me ? t.room.takeSeat : t.room.wantsSeat(asker.name)}</p>
        <button class="button small" onclick={() => room.act({ type: 'decline_seat', player: asker.player })}>
          {t.room.notNow}
        </button>
      </div>
      <div class="row offers"><GiveSeatButtons {room} player={asker.player} /></div>
    </div>
  {:else if shown}
    <div class="request paper">
      <div class="row">
        <p class="grow">{shown}</p>
        <button class="button small" onclick={dismiss}>{t.room.gotIt}</button>
      </div>
    </div>
  {/if}
</div>

<style>
  .banner {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 52px) var(--space-2) auto;
    z-index: 10;
    max-width: 560px;
    margin: 0 auto;
  }

  .request {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-3);
    animation: appear var(--flight);
  }

  p {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .offers {
    flex-wrap: wrap;
  }

  .offers > :global(button) {
    max-width: 100%;
  }
</style>
