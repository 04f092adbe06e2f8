<!-- @component Says who is asking for a seat, or that mine was given away. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { PlayerId } from '../../protocol';
  import { lostSeatNoticeRead as told } from './recent-rooms';
  import type { Room } from './room.svelte';
  import SeatChoice from './SeatChoice.svelte';
  import Strip from './Strip.svelte';

  let { room }: { room: Room } = $props();

  let choosingFor = $state<PlayerId | null>(null);
  const asker = $derived(room.asker);
  const lostSeat = $derived(room.info.spectators.find(({ player }) => player === room.me)?.lost_seat !== undefined);
  const unanswered = $derived(asker && !room.host?.connected ? asker : undefined);
  const text = $derived.by(() => {
    if (unanswered)
      return unanswered.player === room.me ? t.room.askedAbsentHost : t.room.waitsForHost(unanswered.name);
    return lostSeat && told.get() !== room.id ? t.room.lostSeat : '';
  });
  /** A dismissed strip comes back when its text changes. */
  let shown = $derived(text);

  function dismiss() {
    if (!unanswered) told.set(room.id);
    shown = '';
  }

  $effect(() => {
    if (choosingFor !== asker?.player) choosingFor = null;
  });

  $effect(() => {
    if (room.view.seat !== null && told.get() === room.id) told.set(null);
  });
</script>

{#if room.isHost && asker}
  <Strip text={asker.player === room.me ? t.room.takeSeat : t.room.wantsSeat(asker.name)}>
    <button class="button small" onclick={() => room.act({ type: 'decline_seat', player: asker.player })}>
      {t.room.notNow}
    </button>
    <button class="button small primary" onclick={() => (choosingFor = asker.player)}>{t.room.chooseSeat}</button>
  </Strip>
  {#if choosingFor === asker.player}<SeatChoice
      {room}
      player={asker.player}
      onclose={() => (choosingFor = null)}
    />{/if}
{:else if shown}
  <Strip text={shown}><button class="button small" onclick={dismiss}>{t.room.gotIt}</button></Strip>
{/if}
