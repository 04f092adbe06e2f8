<!-- @component A decorative fan of cards, each `--card-width` wide. -->
<script lang="ts">
  import type { Card } from '../../protocol';
  // eslint-disable-next-line no-restricted-imports -- Playing cards decorate the whole site.
  import CardFace from '../../shengji/cards/CardFace.svelte';

  let { cards }: { cards: Card[] } = $props();
</script>

<div>
  {#each cards as card, place (card)}
    <span style:transform="rotate({(place - (cards.length - 1) / 2) * 14}deg)"><CardFace {card} /></span>
  {/each}
</div>

<style>
  div {
    position: relative;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.85);
    margin: 0 auto;
    filter: drop-shadow(0 10px 14px rgba(0, 0, 0, 0.35));
  }

  span {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 50% 165%;
    animation: spread 500ms ease-out;
  }

  @keyframes spread {
    from {
      transform: none;
    }
  }
</style>
