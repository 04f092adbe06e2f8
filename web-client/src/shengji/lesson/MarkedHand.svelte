<!-- @component My cards, with an arrow on each that the step wants raised. The keyboard starts on the first of them. -->
<script lang="ts">
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from '../room/room.svelte';
  import Hand from '../table/Hand.svelte';
  import type { Move } from '../table/move.svelte';

  let { room, move }: { room: Room; move: Move } = $props();

  const wanted = $derived(move.prompt?.default ?? []);

  $effect(() => {
    if (wanted.length)
      document.querySelector<HTMLElement>(`[data-card="${wanted[0]}"]`)?.focus({ preventScroll: true });
  });
</script>

<Hand {room} view={room.view} {move}>
  {#snippet over(card)}
    {#if wanted.includes(card) && !move.cards.includes(card)}<span data-wanted={card}><Icon name="back" /></span>{/if}
  {/snippet}
</Hand>

<style>
  /* It lies under the card's index, in the strip that the next card and the next row leave in sight. */
  span {
    --size: calc(var(--card-width) * 0.3);
    position: absolute;
    top: calc(var(--card-width) * 0.72);
    left: 1px;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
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

  :global(.large) span {
    top: calc(var(--card-width) * 0.2);
    left: calc(var(--card-width) * 0.34);
  }

  @keyframes bob {
    from {
      transform: translateY(14%) rotate(90deg);
    }
  }
</style>
