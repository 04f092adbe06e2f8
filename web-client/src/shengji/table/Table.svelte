<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import Calls from '../board/Calls.svelte';
  import Result from '../result/Result.svelte';
  import ChatButton from '../room/ChatButton.svelte';
  import type { Room } from '../room/room.svelte';
  import { sorted } from '../rules/order';
  import { friendsOf, sizesOf } from '../rules/sizes';
  import Actions from './Actions.svelte';
  import { Bidding } from './bidding.svelte';
  import BidPicker from './BidPicker.svelte';
  import { Calling } from './calling.svelte';
  import CallPicker from './CallPicker.svelte';
  import { narrate } from './commentary';
  import CornerButtons from './CornerButtons.svelte';
  import Hand from './Hand.svelte';
  import { roomForHand, sizeCompactHand, sizeHand } from './hand-layout';
  import { HeldTrick } from './held-trick.svelte';
  import Menu from './Menu.svelte';
  import { Move } from './move.svelte';
  import RoomBoard from './RoomBoard.svelte';
  import { isCompact } from './seating';
  import StatusBar from './StatusBar.svelte';
  import TableScreen from './TableScreen.svelte';
  import TakeBackQuestion from './TakeBackQuestion.svelte';
  import TrumpPicker from './TrumpPicker.svelte';

  let { room, onlobby }: { room: Room; onlobby: () => void } = $props();

  const move = new Move(
    untrack(() => room),
    { playsLastTrick: true },
  );
  const calling = new Calling(untrack(() => room));
  const bidding = new Bidding(untrack(() => room));
  const heldTrick = new HeldTrick();
  let narration = $state('');
  let width = $state(innerWidth);
  let height = $state(innerHeight);

  const view = $derived(room.view);
  const capacity = $derived(Math.max(sizesOf(room.match.rules, view.counts.length).hand, view.hand.length));
  const size = $derived(
    isCompact(room)
      ? sizeCompactHand(capacity, width, height, view.counts.length)
      : sizeHand(capacity, roomForHand(width), height),
  );
  const friends = $derived(friendsOf(room.match.rules, view.counts.length));
  /** While I choose trumps, my hand is sorted and marked as it would be with them. */
  const preview = $derived.by(() => {
    const { trump } = bidding.choice;
    return trump ? { ...view, trump, hand: sorted(view.hand, { ...room.order, trump }) } : view;
  });
  const holdsKitty = $derived(room.prompt?.ask === 'name_trump' || room.prompt?.ask === 'bury');

  $effect(() =>
    room.watch((events) => {
      heldTrick.update(events, room.view);
      narration =
        events
          .flatMap((event) => narrate(room, event))
          .slice(-5)
          .join('. ') || narration;
    }),
  );
  onDestroy(() => heldTrick.clear());
</script>

{#snippet picker()}
  {#if view.phase === 'bidding'}<BidPicker {bidding} rules={room.match.rules} />{:else}<TrumpPicker
      {room}
      {bidding}
    />{/if}
{/snippet}

<TableScreen phase={view.phase} bind:width>
  {#snippet bar()}
    <Menu {room} />
    <StatusBar {room} />
    {#if friends}
      <div class="calls"><Calls sides={view} count={friends} nameAt={(seat) => room.playedBy(seat)} /></div>
    {/if}
    <ChatButton {room} />
  {/snippet}
  <h1 class="spoken-only">{t.lobby.games[room.match.game]} · {t.result.handNo(view.hand_no)}</h1>
  <RoomBoard {room} {heldTrick} compact={isCompact(room)} centre={bidding.prompt ? picker : undefined}>
    <CornerButtons {room} />
    {#if calling.prompt}<CallPicker {room} {calling} />{/if}
    {#if room.takeBackAsker !== undefined}<TakeBackQuestion {room} asker={room.takeBackAsker} />{/if}
  </RoomBoard>
  {#if view.result && !heldTrick.trick}<Result {room} result={view.result} {onlobby} />{/if}
  <div class={['mine', { idle: view.result }]}>
    <Actions {room} {move} {calling} {bidding} />
    {#if view.seat !== null}<Hand
        view={preview}
        rules={room.match.rules}
        {move}
        {size}
        kitty={holdsKitty ? view.kitty : undefined}
      />{/if}
  </div>
  <p class="spoken-only" aria-live="polite">{narration}</p>
</TableScreen>

<svelte:window bind:innerHeight={height} />

<style>
  .calls {
    flex: 1 1 0;
    min-width: 0;
  }

  @media (orientation: portrait) {
    .calls {
      flex-basis: 100%;
      order: 1;
    }
  }

  @media (orientation: landscape) and (max-width: 800px) {
    .calls {
      flex-grow: 1.4;
    }
  }

  .idle {
    visibility: hidden;
  }
</style>
