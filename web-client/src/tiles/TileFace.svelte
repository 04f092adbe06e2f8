<!-- @component The drawing of a tile, one `em` square. With no kind it lies face down, and with an unknown one it is blank. -->
<script lang="ts">
  import { theme } from './themes/theme.svelte';

  let { kind, dimmed = false }: { kind: number | null; dimmed?: boolean } = $props();
</script>

<span class={['tile', { dimmed }]} style:background-color={theme.current.colour}>
  <span class={kind === null ? 'back' : 'face'}>
    {#key kind}
      {#if kind !== null && theme.picture(kind)}<img src={theme.picture(kind)} alt="" draggable="false" />{/if}
    {/key}
  </span>
</span>

<style>
  .tile {
    position: relative;
    display: block;
    width: 0.98em;
    height: 0.99em;
    margin: 0 0.01em 0.01em;
    border-radius: 0.15em;
    box-shadow:
      inset 0 -0.03em 0 rgba(0, 0, 0, 0.22),
      0 0 0 1px rgba(8, 34, 20, 0.7),
      0 0.05em 0.07em rgba(0, 0, 0, 0.35);
  }

  .face,
  .back {
    position: absolute;
    inset: 0 0 0.11em;
    border-radius: inherit;
  }

  .face {
    background: linear-gradient(#fffef9, #f7efd8);
    box-shadow: inset 0 -0.025em 0 rgba(150, 120, 50, 0.25);
  }

  .back {
    background:
      repeating-linear-gradient(45deg, rgba(255, 255, 255, 0.25) 0 0.03em, transparent 0.03em 0.16em),
      repeating-linear-gradient(-45deg, rgba(255, 255, 255, 0.25) 0 0.03em, transparent 0.03em 0.16em);
    box-shadow: inset 0 0 0 0.045em rgba(255, 255, 255, 0.6);
  }

  img {
    position: absolute;
    top: 0.07em;
    left: 0.125em;
    width: 0.73em;
    height: 0.73em;
    object-fit: contain;
    pointer-events: none;
    animation: turn 300ms ease-out;
  }

  .tile::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: #0b241b;
    opacity: 0;
    transition: opacity var(--flight);
  }

  .dimmed::after {
    opacity: 0.44;
  }

  @keyframes turn {
    from {
      transform: scaleX(0);
    }
  }
</style>
