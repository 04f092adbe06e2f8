<!--
@component Seats around a centre. Its parent sizes the three rows and the three columns with `--ring-rows`,
`--ring-columns`, `--ring-gap` and `--ring-padding`. The top seats keep `--ring-corner` clear on each side.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../protocol';
  import { SIDES, type Ring, type Side } from './ring';

  interface Props {
    ring: Ring;
    seat: Snippet<[Seat, Side]>;
    /** Shown to the right of the top seats. */
    corner?: Snippet;
    children: Snippet;
  }

  let { ring, seat, corner, children }: Props = $props();
</script>

<div class="ring">
  <div class="centre">{@render children()}</div>
  {#each SIDES as side (side)}
    <div class={side} style:grid-area={side}>
      {#if side === 'top'}{@render corner?.()}{/if}
      <!-- Keyed by place, so that the keyboard's focus stays when a replay turns to another seat. -->
      {#each ring[side] as number, place (place)}{@render seat(number, side)}{/each}
    </div>
  {/each}
</div>

<style>
  .ring {
    display: grid;
    grid-template-areas: 'top top top' 'left centre right' 'bottom bottom bottom';
    grid-template-rows: var(--ring-rows);
    grid-template-columns: var(--ring-columns);
    gap: var(--ring-gap);
    height: 100%;
    padding: var(--ring-padding, 0);
  }

  .ring > div {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }

  .centre {
    position: relative;
    grid-area: centre;
  }

  .ring > .top {
    flex-direction: row-reverse;
    align-items: flex-start;
    gap: min(var(--space-3), 0.6vw);
    padding: 0 var(--ring-corner, 0);
  }

  .left,
  .right {
    min-height: 0;
  }

  .ring > .right {
    flex-direction: column-reverse;
    align-items: flex-start;
    justify-content: space-around;
  }

  .ring > .left {
    flex-direction: column;
    align-items: flex-end;
    justify-content: space-around;
  }
</style>
