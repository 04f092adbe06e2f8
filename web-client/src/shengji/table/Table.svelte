<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import type { HandResult } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import Calls from '../board/Calls.svelte';
  import ChatButton from '../room/ChatButton.svelte';
  import type { Room } from '../room/room.svelte';
  import { friendsOf } from '../rules/sizes';
  import Actions from './Actions.svelte';
  import { Bidding } from './bidding.svelte';
  import BidPicker from './BidPicker.svelte';
  import { Calling } from './calling.svelte';
  import CallPicker from './CallPicker.svelte';
  import { narrate } from './commentary';
  import CornerButtons from './CornerButtons.svelte';
  import CounterStrip from './CounterStrip.svelte';
  import Hand from './Hand.svelte';
  import { HeldTrick } from './held-trick.svelte';
  import Menu from './Menu.svelte';
  import { Move } from './move.svelte';
  import { counterStrip } from './preferences';
  import RoomBoard from './RoomBoard.svelte';
  import StatusBar from './StatusBar.svelte';
  import TableScreen from './TableScreen.svelte';
  import TakeBackQuestion from './TakeBackQuestion.svelte';
  import TrumpPicker from './TrumpPicker.svelte';

  interface Props {
    room: Room;
    trouble: string;
    /** Lies over the board once a hand is scored. */
    ending: Snippet<[HandResult]>;
    /** What the menu says first, of a room that is no ordinary one. */
    about?: Snippet;
  }

  let { room, trouble, ending, about }: Props = $props();

  const move = new Move(
    untrack(() => room),
    { playsLastTrick: true },
  );
  const calling = new Calling(untrack(() => room));
  const bidding = new Bidding(untrack(() => room));
  const heldTrick = new HeldTrick();
  let narration = $state('');

  const view = $derived(room.view);
  const friends = $derived(friendsOf(room.match.rules, view.counts.length));
  /** While I choose trumps, my hand is sorted and marked as it would be with them. */
  const preview = $derived.by(() => {
    const { trump } = bidding.choice;
    return trump ? { ...view, trump } : view;
  });
  const holdsKitty = $derived(room.prompt?.ask === 'name_trump' || room.prompt?.ask === 'bury');

  $effect(() =>
    room.watch((events) => {
      heldTrick.update(events, room.view, room.info.pace);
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

<TableScreen {view}>
  {#snippet bar()}
    <Menu {room} {about} />
    <StatusBar {room} />
    {#if friends}
      <div class="calls"><Calls sides={view} count={friends} nameAt={(seat) => room.playedBy(seat)} /></div>
    {/if}
    <ChatButton {room} />
  {/snippet}
  <h1 class="spoken-only">{t.lobby.games[room.match.game]} · {room.handName}</h1>
  {#if counterStrip.on && room.info.hints && !isTextLarge()}<CounterStrip {room} />{/if}
  <RoomBoard {room} {heldTrick} centre={bidding.prompt ? picker : undefined}>
    <CornerButtons {room} />
    {#if calling.prompt}<CallPicker {room} {calling} />{/if}
    {#if room.takeBackAsker !== undefined}<TakeBackQuestion {room} asker={room.takeBackAsker} />{/if}
  </RoomBoard>
  {#if view.result && !heldTrick.trick}{@render ending(view.result)}{/if}
  <div class={['mine', { idle: view.result }]}>
    <Actions {room} {move} {calling} {bidding} {trouble} />
    {#if view.seat !== null || view.watching !== undefined}
      <Hand {room} view={preview} {move} kitty={holdsKitty ? view.kitty : undefined} />
    {/if}
  </div>
  <p class="spoken-only" aria-live="polite">{narration}</p>
</TableScreen>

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

  .mine {
    display: contents;
  }

  .idle {
    visibility: hidden;
  }
</style>
