<!-- @component The host's buttons to seat a spectator. A player who has only just left keeps their seat for a while. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { PlayerId } from '../../protocol';
  import { secondsUntil } from '../../shared/ui/clock';
  import type { Room } from './room.svelte';

  let { room, player }: { room: Room; player: PlayerId } = $props();
</script>

{#each room.givableSeats as seat (seat)}
  {const holder = $derived(room.info.seats[seat])}
  {const seconds = $derived(secondsUntil((holder && room.autoplayAllowedAt(holder)) ?? 0))}
  <button class="button small" disabled={seconds > 0} onclick={() => room.act({ type: 'give', seat, player })}>
    {holder ? t.room.give(room.nameAt(seat)) : t.room.giveFree(room.seatName(seat))}
    {#if seconds > 0}({seconds}){/if}
  </button>
{/each}
