<!-- @component What each person is told and offered while someone has no seat. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import LargerTable from './LargerTable.svelte';
  import type { Room } from './room.svelte';
  import SeatNotices from './SeatNotices.svelte';
  import StopTurnsButton from './StopTurnsButton.svelte';
  import Strip from './Strip.svelte';
  import { requestFor, standingIn } from './turns';
  import WaysToPlay from './WaysToPlay.svelte';

  let { room }: { room: Room } = $props();

  const turns = $derived(room.turns);
  const request = $derived(requestFor(room));
  const isWatching = $derived(room.view.seat === null);
</script>

{#if request}
  {const answer = (agree: boolean) => room.act({ type: 'answer_turns', player: request.waiting, agree })}
  <Strip text={standingIn(room, request)}>
    <button class="button small" onclick={() => answer(false)}>{t.room.notNow}</button>
    <button class="button small primary" onclick={() => answer(true)}>{t.waiting.agree}</button>
  </Strip>
{:else if room.isHost}
  <LargerTable {room} />
{/if}
<SeatNotices {room} />
<!-- A player's cards need the whole screen, so they are told only between hands. -->
{#if turns && (isWatching || (turns.agreed && room.isBetweenHands))}
  <Strip text={standingIn(room, turns)}><StopTurnsButton {room} /></Strip>
{:else if isWatching && !room.info.seats.includes(null)}
  <WaysToPlay {room} />
{/if}
