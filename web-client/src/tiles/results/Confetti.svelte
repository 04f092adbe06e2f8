<script lang="ts">
  import { theme } from '../themes/theme.svelte';

  const PIECES = 24;
</script>

<div>
  {#each { length: PIECES }, piece (piece)}
    <img
      src={theme.picture(piece % 12)}
      alt=""
      style:left="{(piece * 100) / PIECES}%"
      style:animation-delay="{(piece * 373) % 800}ms"
      style:animation-duration="{1300 + ((piece * 211) % 700)}ms"
    />
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 31;
    overflow: hidden;
    pointer-events: none;
  }

  img {
    position: absolute;
    top: -48px;
    width: 32px;
    animation: fall ease-in;
  }

  @keyframes fall {
    to {
      transform: translateY(calc(100vh + 96px)) rotate(400deg);
    }
  }
</style>
