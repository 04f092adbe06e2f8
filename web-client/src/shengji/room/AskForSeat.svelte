<!-- @component A spectator's button to ask for a seat that the AI or an absent player has. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();

  const asked = $derived(room.info.seat_requests?.includes(room.me) ?? false);
</script>

{#if room.view.seat === null && room.givableSeats.length && !room.info.seats.includes(null)}
  <button class={['button', { primary: !asked }]} onclick={() => room.act({ type: 'request_seat', on: !asked })}>
    {asked ? t.room.stopAsking : room.isHost ? t.room.takeSeat : t.room.askForSeat}
  </button>
{/if}
