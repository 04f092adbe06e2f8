<!-- @component The calls that I am about to make. They lie over the board, so that my hand stays in sight. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { callName } from '../cards/names';
  import type { Room } from '../room/room.svelte';
  import CallDialog from './CallDialog.svelte';
  import type { Calling } from './calling.svelte';
  import CallNote from './CallNote.svelte';

  let { room, calling }: { room: Room; calling: Calling } = $props();

  let changing = $state<number | null>(null);
</script>

<div class="picker">
  <div class="paper" role="group" aria-label={t.calls.choose} aria-live="polite">
    {#each calling.calls as call, place (place)}
      <button class="row" onclick={() => (changing = place)}>
        <CardFace card={call.card} />
        <span class="grow words"><strong>{callName(call)}</strong> <CallNote {room} {call} /></span>
        <span class="change">{t.calls.change}</span>
      </button>
    {/each}
  </div>
</div>
{#if changing !== null}<CallDialog {room} {calling} place={changing} onclose={() => (changing = null)} />{/if}

<style>
  .picker {
    --card-width: clamp(28px, 5.5vh, 56px);
    position: absolute;
    z-index: 3;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 var(--space-2);
    background: rgba(4, 30, 22, 0.82);
  }

  /* My seat and its clock stay in sight. */
  @media (orientation: portrait) {
    .picker {
      bottom: calc(var(--seat-height) + 3px);
    }
  }

  @media (min-width: 1201px) {
    .picker {
      background: none;
    }
  }

  .paper {
    display: grid;
    width: min(100%, 26em);
    padding: 2px var(--space-3);
    border-radius: var(--radius);
    animation: appear var(--flight);
  }

  button {
    padding: clamp(3px, 2vh - 8px, 10px) 0;
    text-align: left;
  }

  .words {
    display: grid;
    line-height: 1.25;
  }

  .change {
    padding: 0.3em 0.7em;
    border-radius: 999px;
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: max(var(--font-12), 0.8em);
    font-weight: 600;
  }

  @media (max-height: 460px) {
    .paper {
      grid-auto-columns: minmax(0, 19em);
      grid-auto-flow: column;
      gap: var(--space-4);
      width: auto;
      font-size: var(--font-13);
    }

    button {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 2px var(--space-2);
    }

    .change {
      grid-column: span 2;
      text-align: center;
    }
  }
</style>
