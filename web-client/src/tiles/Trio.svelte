<!-- @component Three tiles as an ornament, each one `em` square. -->
<script lang="ts">
  import TileFace from './TileFace.svelte';

  let { kinds }: { kinds: [number, number, number] } = $props();
</script>

<div>
  {#each kinds as kind, place (place)}<span><TileFace {kind} /></span>{/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    justify-content: center;
    padding: 0.08em 0 0.22em;
  }

  span {
    transform: translate(0.06em, 0.14em) rotate(-13deg);
    animation: gather 450ms ease-out;
  }

  span:nth-child(2) {
    z-index: 1;
    transform: scale(1.12);
  }

  span:last-child {
    transform: translate(-0.06em, 0.14em) rotate(13deg);
  }

  @keyframes gather {
    from {
      transform: scale(0.6);
    }
  }
</style>
