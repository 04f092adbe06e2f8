<!-- @component A grid of choices in the centre of the board, which leaves the seats and my hand in sight. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isTextLarge } from '../../shared/preferences.svelte';

  interface Props {
    heading: string;
    /** How many choices lie side by side, on an upright screen and on a low one. */
    columns: [number, number];
    children: Snippet;
  }

  let { heading, columns, children }: Props = $props();
</script>

<div class="felt-panel">
  <div class="paper" role="group" aria-label={heading}>
    {#if !isTextLarge()}<p aria-hidden="true">{heading}</p>{/if}
    <div class="choices" style:--upright={columns[0]} style:--low={columns[1]}>{@render children()}</div>
  </div>
</div>

<style>
  .felt-panel {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .paper {
    display: flex;
    flex-direction: column;
    gap: 0.25em;
    width: min(100%, 22em);
    max-height: 100%;
    padding: clamp(4px, 1.2vh - 2px, 12px);
    border-radius: var(--radius);
    animation: appear var(--flight);
  }

  p {
    color: var(--text-soft);
    font-size: max(var(--font-12), 0.8em);
    line-height: 1.2;
    text-align: center;
  }

  .choices {
    display: grid;
    grid-auto-rows: minmax(0, 3.2em);
    grid-template-columns: repeat(var(--upright), minmax(0, 1fr));
    gap: clamp(3px, 0.6vh, 6px);
    min-height: 0;
  }

  .choices :global(button) {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    border-radius: 8px;
    background: #fff;
    box-shadow: inset 0 0 0 1px var(--line);
    font-weight: 700;
    line-height: 0.9;
    white-space: nowrap;
  }

  .choices :global([aria-pressed='true']) {
    background: var(--accent-light);
    box-shadow: inset 0 0 0 2px var(--on-accent);
  }

  .choices :global(:disabled) {
    background: none;
    opacity: 0.35;
  }

  @media (max-height: 460px) and (min-width: 560px) {
    .paper {
      width: min(100%, 32em);
    }

    .choices {
      grid-template-columns: repeat(var(--low), minmax(0, 1fr));
    }
  }

  @media (max-height: 460px), (orientation: portrait) and (max-height: 559px) {
    p {
      display: none;
    }
  }
</style>
