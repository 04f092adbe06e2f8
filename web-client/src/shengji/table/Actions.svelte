<!-- @component The status line and the buttons between the board and my cards. Its height never changes. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import { declarationName } from '../cards/names';
  import { isMyTurn } from '../room/alerts.svelte';
  import AutoplayButton from '../room/AutoplayButton.svelte';
  import NudgeButton from '../room/NudgeButton.svelte';
  import type { Room } from '../room/room.svelte';
  import BidButtons from './BidButtons.svelte';
  import type { Bidding } from './bidding.svelte';
  import type { Calling } from './calling.svelte';
  import { awaitedAbsentSeat, statusLine } from './commentary';
  import DeclareButtons from './DeclareButtons.svelte';
  import type { Move } from './move.svelte';
  import NewsFlash from './NewsFlash.svelte';
  import { isCompact } from './seating';
  import TakeBackButton from './TakeBackButton.svelte';

  let { room, move, calling, bidding }: { room: Room; move: Move; calling: Calling; bidding: Bidding } = $props();

  const absentSeat = $derived(awaitedAbsentSeat(room));
  const compact = $derived(isCompact(room));
  const mine = $derived(isMyTurn(room));
  const offersTakeBack = $derived(room.info.take_backs && room.view.phase === 'playing' && room.view.seat !== null);

  async function hintRetake() {
    const hint = await room.hint();
    if (hint) notice.show(t.retake.hint(declarationName(hint.cards ?? [])));
  }
</script>

{#snippet hint(onclick: () => void, tight = false)}
  {#if room.info.hints}
    <button class={['button hint', { tight }]} {onclick}><Icon name="bulb" /><span>{t.table.hint}</span></button>
  {/if}
{/snippet}

<div class={['actions', { compact, 'takes-back': offersTakeBack }]}>
  <div class="status">
    <p class={['clipped', { mine, refusalText: move.refusalText }]} aria-live={mine ? 'polite' : 'off'}>
      {move.refusalText ?? statusLine(room, move, bidding.choice.points)}
    </p>
    {#if compact}<NewsFlash {room} brief hidden={move.refusalText !== null} />{/if}
  </div>
  <div class="row">
    {#if room.view.seat === null}
      <span class="row soft"><Icon name="eye" />{t.table.spectating}</span>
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
      {@render hint(() => move.hint())}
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
    /* Above all of the board, which must catch no tap on a button here, or in a dialog that one opens. */
    position: relative;
    z-index: 4;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: clamp(2px, 2vh - 8px, var(--space-3));
    padding: 2px var(--space-2) clamp(2px, 2vh - 8px, var(--space-3));
  }

  .status {
    position: relative;
    min-width: 0;
  }

  /* My seat lies to the left of it. */
  @media (orientation: landscape) {
    .status {
      align-self: center;
      width: min(50%, 34em);
    }
  }

  p {
    height: 1.45em;
    color: var(--text-soft);
    font-size: max(var(--font-12), 0.92em);
    text-align: center;
  }

  .mine {
    color: var(--accent-light);
    font-weight: 600;
  }

  .refusalText {
    color: var(--text-warning);
  }

  .row {
    position: relative;
    justify-content: center;
    height: var(--tap);
  }

  .primary {
    min-width: 8em;
  }

  /* Among several buttons, a narrow screen has room only for the hint's icon. */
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
      padding-right: 66px;
    }
  }

  @media (max-height: 460px) and (min-width: 560px) {
    .actions {
      margin: 0 2% 0 max(12%, 22vw - 10px);
      flex-direction: row;
      align-items: center;
      justify-content: center;
      gap: var(--space-4);
    }

    .compact {
      margin: 0 0 0 130px;
      gap: var(--space-2);
    }

    .status {
      flex: 1;
    }

    p {
      text-align: right;
    }

    .compact p {
      display: flex;
      align-items: center;
      justify-content: flex-end;
      height: 2.4em;
      font-size: var(--font-13);
      line-height: 1.2;
      white-space: normal;
    }

    .actions > .row {
      flex: 1;
      justify-content: flex-start;
    }

    .compact > .row {
      flex: 0 0 auto;
      min-width: max(240px, 45%);
      gap: var(--space-1);
    }
  }
</style>
