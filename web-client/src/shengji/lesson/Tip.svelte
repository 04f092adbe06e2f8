<!-- @component The tip and its buttons, between the board and my cards. It covers neither, and keeps its height. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { narrate } from '../table/commentary';
  import DeclareButtons from '../table/DeclareButtons.svelte';
  import type { Move } from '../table/move.svelte';
  import { correctionOf } from './correction';
  import type { Lesson } from './lesson.svelte';
  import { words } from './messages';
  import { STEPS, type Step } from './steps';

  let { lesson, step, move }: { lesson: Lesson; step: Step; move: Move } = $props();

  const SPOKEN_EVENTS = 5;

  let buttons: HTMLElement;

  const { room, index, running } = $derived(lesson);
  const ask = $derived(step.task?.ask);
  const correction = $derived(running ? null : correctionOf(step, move.cards));
  const ready = $derived(!running && (!ask || (move.legal && !correction)));
  const recap = $derived(
    (STEPS[index - 1]?.events ?? []).flatMap((event) => narrate(room, event)).slice(-SPOKEN_EVENTS),
  );

  function onclick() {
    if (ready) void (ask ? move.send() : lesson.proceed());
  }

  $effect(() => {
    if (index > 0 && ask !== 'bury' && ask !== 'play') buttons.querySelector<HTMLElement>(':enabled')?.focus();
  });
</script>

<div class="tip-bar">
  <div class={['tip paper', { correction, finished: running && !step.fast }]}>
    <span class="count" aria-hidden="true">{index + 1}/{STEPS.length}</span>
    <p role="status">
      {#if correction}
        {words().corrections[correction]}
      {:else}
        <span class="spoken-only">{[...recap, words().step(index + 1, STEPS.length)].join('. ')}.</span>
        {words().tips[step.name]}
      {/if}
    </p>
  </div>
  <div class="row" bind:this={buttons}>
    {#if room.prompt?.ask === 'declare'}
      <DeclareButtons {room} prompt={room.prompt} />
    {:else}
      <!-- A disabled button would lose the keyboard's focus. -->
      <button class={['button', 'next', { primary: ready }]} aria-disabled={!ready} {onclick}>
        {ask === 'bury' ? t.table.bury : ask === 'play' ? t.table.play : words().next}
      </button>
    {/if}
  </div>
</div>

<style>
  .tip-bar {
    --tap: clamp(40px, 5.6vh, 52px);
    --gap: clamp(4px, 2vh - 8px, var(--space-3));
    /* Above the cards that fly past during the deal. */
    position: relative;
    z-index: 1;
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    gap: var(--gap);
    padding: var(--gap) var(--space-2);
  }

  .tip {
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: 100%;
    max-width: 34em;
    min-height: 4.5em;
    padding: 0.25em 0.5em;
    border-radius: var(--radius);
    box-shadow: 0 2px 10px rgba(0, 0, 0, 0.35);
    font-size: min(1em, max(18px, 2.4vmin));
    line-height: 1.3;
  }

  .correction {
    color: var(--text-warning);
  }

  .finished {
    color: var(--text-soft);
  }

  .count {
    flex: none;
    width: 3.8em;
    border-radius: 999px;
    color: var(--paper);
    background: var(--felt);
    font-size: clamp(0.75em, var(--font-12), 1em);
    font-weight: 700;
    line-height: 1.9;
    text-align: center;
  }

  .row {
    justify-content: center;
    width: 100%;
    height: var(--tap);
  }

  .next {
    min-width: 8em;
  }

  [aria-disabled='true'] {
    color: var(--text-soft);
    opacity: 0.65;
    cursor: default;
  }

  @media (max-height: 460px) and (min-width: 560px) {
    .tip-bar {
      flex-direction: row;
      justify-content: center;
      gap: var(--space-3);
      padding: 2px var(--space-2) var(--space-1);
    }

    .tip {
      flex: 1;
      min-height: 3.2em;
    }

    .row {
      width: auto;
    }

    .row > :global(:not(.next)) {
      min-width: 2.4em;
    }
  }

  /* My own seat lies to the left. */
  @media (max-height: 460px) and (min-width: 720px) {
    .tip-bar {
      margin-left: 18%;
    }
  }
</style>
