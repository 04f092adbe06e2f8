<!-- @component The room's strips: requests to answer, and what is offered while someone has no seat. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import LargerTable from './LargerTable.svelte';
  import type { Room } from './room.svelte';
  import SeatNotices from './SeatNotices.svelte';
  import SlowRequest from './SlowRequest.svelte';
  import StopTurnsButton from './StopTurnsButton.svelte';
  import Strip from './Strip.svelte';
  import { requestFor, standingIn } from './turns';
  import WatchButton from './WatchButton.svelte';
  import { ownWatch } from './watching';
  import WatchNotices from './WatchNotices.svelte';
  import WaysToPlay from './WaysToPlay.svelte';

  let { room }: { room: Room } = $props();

  const turns = $derived(room.turns);
  const request = $derived(requestFor(room));
  const isSpectator = $derived(room.view.seat === null);
  /** Cards need the whole screen, so players and watchers get the other strips only between hands. */
  const hasSpace = $derived(room.isBetweenHands || (isSpectator && !ownWatch(room)));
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
<SlowRequest {room} />
<WatchNotices {room} />
{#if hasSpace && turns && (isSpectator || turns.agreed)}
  <Strip text={standingIn(room, turns)}>
    <StopTurnsButton {room} />
    {#if isSpectator}<WatchButton {room} />{/if}
  </Strip>
{:else if hasSpace && isSpectator && !room.info.seats.includes(null) && !room.info.duplicate}
  <WaysToPlay {room} />
{/if}
