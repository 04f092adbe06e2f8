<!-- @component The status line and the buttons between the board and my cards. Its height never changes. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { declarationName } from '../cards/names';
  import AutoplayButton from '../room/AutoplayButton.svelte';
  import NudgeButton from '../room/NudgeButton.svelte';
  import type { Room } from '../room/room.svelte';
  import BidButtons from './BidButtons.svelte';
  import type { Bidding } from './bidding.svelte';
  import type { Calling } from './calling.svelte';
  import { awaitedAbsentSeat } from './commentary';
  import DeclareButtons from './DeclareButtons.svelte';
  import type { Move } from './move.svelte';
  import StatusLine from './StatusLine.svelte';
  import TakeBackButton from './TakeBackButton.svelte';

  interface Props {
    room: Room;
    move: Move;
    calling: Calling;
    bidding: Bidding;
    trouble: string;
  }

  let { room, move, calling, bidding, trouble }: Props = $props();

  const absentSeat = $derived(awaitedAbsentSeat(room));
  const offersTakeBack = $derived(room.info.take_backs && room.view.phase === 'playing' && room.view.seat !== null);

  const hintRetake = () => room.hint(({ cards = [] }) => t.retake.hint(declarationName(cards)));
</script>

{#snippet hint(onclick: () => void, tight = false)}
  {#if room.info.hints}
    <button class={['button hint', { tight }]} {onclick}><Icon name="bulb" /><span>{t.table.hint}</span></button>
  {/if}
{/snippet}

<div class={['actions', { large: isTextLarge(), 'takes-back': offersTakeBack }]}>
  <StatusLine {room} {move} bid={bidding.choice.points} {trouble} />
  <div class="row">
    {#if room.view.seat === null}
      {#if room.view.watching === undefined}
        <span class="row soft"><Icon name="eye" />{t.table.spectating}</span>
      {:else}
        <button class="button" onclick={() => room.act({ type: 'watch' })}>{t.watching.stop}</button>
      {/if}
    {:else if absentSeat !== undefined}
      <AutoplayButton {room} seat={absentSeat} />
    {:else if room.auto}
      <button class="button" onclick={() => room.act({ type: 'auto', on: false })}>{t.table.autoOff}</button>
    {:else if calling.prompt}
      {@render hint(() => calling.hint())}
      <button class="button primary" onclick={() => calling.send()}>{t.calls.call}</button>
    {:else if bidding.prompt}
      {@render hint(() => bidding.hint(), true)}
      <BidButtons {room} {bidding} prompt={bidding.prompt} />
    {:else if move.prompt}
      {@render hint(() => move.hint(), isTextLarge() && offersTakeBack)}
      <button class="button primary" disabled={!move.legal} onclick={() => move.send()}>
        {move.prompt.ask === 'bury' ? t.table.bury : t.table.play}
      </button>
    {:else if room.prompt?.ask === 'declare'}
      {#if room.view.retaking}{@render hint(hintRetake, true)}{/if}
      <DeclareButtons {room} prompt={room.prompt} />
    {:else}
      <NudgeButton {room} />
    {/if}
    {#if offersTakeBack}<TakeBackButton {room} />{/if}
  </div>
</div>

<style>
  .actions {
    --tap: clamp(40px, 5.6vh, 52px);
    --gap: clamp(2px, 2vh - 10px, var(--space-3));
    /* Above all of the board, which must catch no tap on a button here, or in a dialog that one opens. */
    position: relative;
    z-index: 4;
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    padding: 2px var(--space-1) var(--gap);
  }

  .large {
    --tap: clamp(40px, 8.5vh, 56px);
  }

  .actions > .row {
    position: relative;
    justify-content: center;
    gap: clamp(var(--space-1), 1.6vw, var(--space-2));
    height: var(--tap);
    white-space: nowrap;
  }

  .primary {
    min-width: 7em;
  }

  /* Among several buttons, a small screen has room only for the hint's icon. */
  @media (max-width: 419px), (max-height: 460px) {
    .tight {
      width: var(--tap);
      padding: 0;
    }

    .tight span {
      position: absolute;
      opacity: 0;
    }

    .takes-back > .row {
      padding-right: calc(var(--font-13) * 5);
    }
  }

  /* My seat lies to the left. */
  @media (orientation: landscape) {
    .actions {
      align-self: center;
      width: calc(min(100%, 1200px) - 2 * (var(--side) + var(--edge)));
    }
  }

  @media (orientation: landscape) and (max-width: 839px), (orientation: landscape) and (max-height: 460px) {
    .actions {
      align-self: flex-end;
      width: calc(100% - var(--side) - var(--edge));
    }
  }

  @media (orientation: landscape) and (max-height: 460px) {
    .actions {
      grid-template-columns: minmax(0, 1fr) minmax(17.5em, auto);
      align-items: center;
      gap: var(--space-1);
      font-size: var(--font-14);
    }

    .large {
      grid-template-columns: minmax(9.5em, 1fr) minmax(0, auto);
      font-size: 1em;
    }
  }
</style>
