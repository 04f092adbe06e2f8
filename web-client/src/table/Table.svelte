<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Result from '../result/Result.svelte';
  import ChatButton from '../room/ChatButton.svelte';
  import type { Room } from '../room/room.svelte';
  import Actions from './Actions.svelte';
  import { narrate } from './commentary';
  import Corners from './Corners.svelte';
  import Field from './Field.svelte';
  import { sizeHand } from './hand-layout';
  import Hand from './Hand.svelte';
  import { Lingering } from './lingering.svelte';
  import Menu from './Menu.svelte';
  import { Move } from './move.svelte';
  import { handSize } from './numbers';
  import StatusBar from './StatusBar.svelte';

  let { room, onlobby }: { room: Room; onlobby: () => void } = $props();

  const WIDEST_HAND = 1320;
  const MARGINS = 16;

  const move = new Move(untrack(() => room), { playsLastTrick: true });
  const lingering = new Lingering();
  let narration = $state('');
  let width = $state(innerWidth);
  let height = $state(innerHeight);

  const view = $derived(room.view);
  const capacity = $derived(Math.max(handSize(room.match.rules), view.hand.length));
  const size = $derived(sizeHand(capacity, Math.min(width - MARGINS, WIDEST_HAND), height));

  $effect(() =>
    room.watch((events) => {
      lingering.notice(events, room.view);
      narration =
        events
          .flatMap((event) => narrate(room, event))
          .slice(-5)
          .join('. ') || narration;
    }),
  );
  onDestroy(() => lingering.clear());
</script>

<div class="table" data-phase={view.phase}>
  <header>
    <Menu {room} />
    <StatusBar {room} />
    <ChatButton {room} />
  </header>
  <main bind:clientWidth={width}>
    <Field {room} {lingering}><Corners {room} /></Field>
    {#if view.result && !lingering.trick}<Result {room} result={view.result} {onlobby} />{/if}
    <div class={['mine', { idle: view.result }]}>
      <Actions {room} {move} />
      {#if view.seat !== null}<Hand {view} {move} {size} />{/if}
    </div>
  </main>
  <p class="spoken-only" aria-live="polite">{narration}</p>
</div>

<svelte:window bind:innerHeight={height} />

<style>
  .table {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    font-size: clamp(15px, 2.2vmin, 19px);
  }

  header {
    display: flex;
    align-items: center;
    padding: calc(env(safe-area-inset-top) + 0.15em) env(safe-area-inset-right) 0.15em env(safe-area-inset-left);
    border-bottom: 1px solid rgba(240, 195, 90, 0.22);
    background: rgba(3, 24, 18, 0.6);
  }

  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    margin: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
    padding-bottom: max(env(safe-area-inset-bottom), 3vh - 8px, 6px);
    user-select: none;
  }

  .idle {
    visibility: hidden;
  }
</style>
