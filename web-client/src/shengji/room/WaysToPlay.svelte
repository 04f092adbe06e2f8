<!-- @component Tells a spectator why there is no seat, and lets them ask for one, to take turns in one, or to watch one. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import OptionsDialog from '../../shared/ui/OptionsDialog.svelte';
  import { offersFor } from './larger-table';
  import type { Room } from './room.svelte';
  import SeatChoice from './SeatChoice.svelte';
  import Strip from './Strip.svelte';
  import WatchButton from './WatchButton.svelte';

  let { room }: { room: Room } = $props();

  let choosing = $state(false);
  let seating = $state(false);
  const asked = $derived(room.info.seat_requests?.includes(room.me) ?? false);
  const shareable = $derived(
    room.info.seats.flatMap((holder, seat) => {
      const isShared = room.info.turns?.some(({ seated }) => seated === holder?.player);
      return holder?.kind === 'human' && holder.connected && !isShared ? [seat] : [];
    }),
  );
  const text = $derived.by(() => {
    if (room.info.seats.some((holder) => holder?.kind === 'ai')) return t.waiting.aiHasSeat;
    const canGrow = !room.isHost && offersFor(room.present.length, room.info).length > 0;
    return canGrow ? t.waiting.hostCanAdd(room.hostName) : t.waiting.full;
  });
</script>

{#if room.givableSeats.length || room.present.length > room.info.seats.length}
  <Strip {text}>
    {#if room.givableSeats.length && room.isHost}
      <button class="button small primary" onclick={() => (seating = true)}>{t.room.takeSeat}</button>
    {:else if room.givableSeats.length}
      <button
        class={['button small', { primary: !asked }]}
        onclick={() => room.act({ type: 'request_seat', on: !asked })}
      >
        {asked ? t.room.stopAsking : t.room.askForSeat}
      </button>
    {/if}
    {#if shareable.length}
      <button class="button small" onclick={() => (choosing = true)}>{t.waiting.takeTurns}</button>
    {/if}
    <WatchButton {room} />
  </Strip>
{/if}
{#if seating && room.isHost && room.givableSeats.length}<SeatChoice
    {room}
    player={room.me}
    onclose={() => (seating = false)}
  />{/if}
{#if choosing}
  <OptionsDialog
    title={t.waiting.takeTurns}
    help={t.waiting.turnsHelp}
    options={shareable}
    label={(seat) => t.waiting.ask(room.nameAt(seat))}
    onchoose={(seat) => room.act({ type: 'take_turns', seat })}
    onclose={() => (choosing = false)}
  />
{/if}
