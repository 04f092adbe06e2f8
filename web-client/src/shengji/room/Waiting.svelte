<!-- @component What each person is told and offered while someone has no seat. -->
<script lang="ts">
  import LargerTable from './LargerTable.svelte';
  import type { Room } from './room.svelte';
  import StopTurnsButton from './StopTurnsButton.svelte';
  import Strip from './Strip.svelte';
  import { standingIn } from './turns';
  import WaysToPlay from './WaysToPlay.svelte';

  let { room }: { room: Room } = $props();

  const turns = $derived(room.turns);
  const isWatching = $derived(room.view.seat === null);
  /** A player's cards need the whole screen, so they are told only between hands. */
  const isBetweenHands = $derived(!room.inMatch || room.view.phase === 'scored');
</script>

{#if room.isHost}<LargerTable {room} />{/if}
{#if turns && (isWatching || (turns.agreed && isBetweenHands))}
  <Strip text={standingIn(room, turns)}><StopTurnsButton {room} /></Strip>
{:else if isWatching && !room.info.seats.includes(null)}
  <WaysToPlay {room} />
{/if}
