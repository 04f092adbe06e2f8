<!--
@component Why the hint is what it is. It lies over the status line and grows upward, so that the hand and the trick stay
in sight. Any tap puts it away.
-->
<script lang="ts">
  import type { Room } from '../room/room.svelte';

  let { room }: { room: Room } = $props();

  const hinted = $derived(room.hinted?.turn === room.prompt?.turn ? room.hinted : null);
</script>

<svelte:window onclick={() => (room.hinted = null)} />

<div aria-live="polite">
  {#if hinted}
    {const { advice, reason } = $derived(hinted)}
    {#await import('../reasons/sentence').catch(() => null) then wording}
      {const sentence = $derived(wording?.sentenceOf(reason, 'hint', (seat) => room.nameAt(seat)))}
      {#if advice || sentence}
        <p class="hint-reason paper">
          {#if advice}<strong>{advice}</strong>{/if}{#if advice && sentence}&nbsp;·{/if}
          {sentence}
        </p>
      {/if}
    {/await}
  {/if}
</div>

<style>
  p {
    position: absolute;
    z-index: 2;
    inset: auto 0 0;
    align-content: center;
    min-height: 100%;
    padding: 2px var(--space-1);
    border-radius: var(--radius);
    box-shadow: none;
    font-size: max(var(--font-13), 0.92em);
    line-height: 1.15;
    word-break: break-word;
    animation: appear var(--flight);
  }

  /* A short screen has my seat or the trick just above the status line, so the reason lies over the top bar. */
  @media (orientation: portrait) and (max-height: 559px), (max-height: 460px) {
    p {
      position: fixed;
      inset: env(safe-area-inset-top) env(safe-area-inset-right) auto env(safe-area-inset-left);
      display: flex;
      flex-wrap: wrap;
      place-content: center;
      min-height: max(40px, 9vh, 3.1em);
    }
  }
</style>
