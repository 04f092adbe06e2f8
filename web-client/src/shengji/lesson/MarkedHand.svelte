<!-- @component My cards, with an arrow on each that the step wants raised. The keyboard starts on the first of them. -->
<script lang="ts">
  import type { View } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import Hand from '../table/Hand.svelte';
  import { placeCards, type HandSize } from '../table/hand-layout';
  import type { Move } from '../table/move.svelte';
  import { RULES } from './deal';

  let { view, move, size }: { view: View; move: Move; size: HandSize } = $props();

  let holder: HTMLElement;

  const wanted = $derived(move.prompt?.default ?? []);
  const places = $derived(placeCards(view.hand.length, size));

  $effect(() => {
    if (wanted.length) holder.querySelector<HTMLElement>(`[data-card="${wanted[0]}"]`)?.focus({ preventScroll: true });
  });
</script>

<div class="holder" style:--card-width="{size.cardWidth}px" bind:this={holder}>
  <Hand {view} rules={RULES} {move} {size} />
  {#each wanted.filter((card) => !move.cards.includes(card)) as card (card)}
    {const { x, y } = $derived(places[view.hand.indexOf(card)] ?? { x: 0, y: 0 })}
    <span data-wanted={card} style:left="{x}px" style:top="{y}px"><Icon name="back" /></span>
  {/each}
</div>

<style>
  .holder {
    position: relative;
    flex: none;
    align-self: center;
  }

  /* It lies under the card's index and marks, in the strip that the next card leaves in sight. */
  span {
    --size: calc(var(--card-width) * 0.4);
    position: absolute;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    margin: calc(var(--card-width) * 0.98) 0 0 calc(var(--card-width) * 0.01);
    border-radius: 50%;
    color: #fff;
    background: var(--team-even);
    box-shadow:
      0 0 0 2px #fff,
      0 2px 8px 2px rgba(0, 0, 0, 0.45);
    font-size: calc(var(--size) * 0.62);
    pointer-events: none;
    transform: rotate(90deg);
    animation: bob 600ms ease-in-out infinite alternate;
  }

  @keyframes bob {
    from {
      transform: translateY(14%) rotate(90deg);
    }
  }
</style>
