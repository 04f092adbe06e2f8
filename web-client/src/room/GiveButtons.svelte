<!-- @component The host's ways to seat a spectator. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import type { PlayerId } from '../protocol';
  import { seatName, type Room } from './room.svelte';

  let { room, player }: { room: Room; player: PlayerId } = $props();
</script>

{#each room.givable as seat (seat)}
  <button class="button small" onclick={() => room.act({ type: 'give', seat, player })}>
    {room.info.seats[seat] ? t.room.give(room.nameAt(seat)) : t.room.giveFree(seatName(seat))}
  </button>
{/each}
