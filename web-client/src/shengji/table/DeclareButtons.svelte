<!--
@component A button for each suit, and for the jokers with more than one deck. Each keeps its place, and lights up with the
strongest declaration or retake that I could make. The weakest gets a small button above it, and copies can be added to
that afterwards.
-->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Card, Prompt } from '../../protocol';
  import { cardNames } from '../cards/names';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import type { Room } from '../room/room.svelte';
  import { suitOf, SUITS, type Suit } from '../rules/cards';

  let { room, prompt }: { room: Room; prompt: Prompt } = $props();

  const { retaking, waiting_for, seat } = $derived(room.view);
  const kinds = $derived(room.match.rules.decks > 1 ? [...SUITS, null] : SUITS);
  // While cards are being dealt, a pass does nothing, unless a tryout's clock shows that the deal waits.
  const awaited = $derived(
    retaking || room.info.pace === 'lockstep' || (waiting_for?.includes(seat ?? -1) ?? room.deadline !== null),
  );
  const label = $derived(retaking ? t.retake.with : t.table.declare);

  /** The server lists the weakest first. */
  const optionsOf = (suit: Suit | null) => prompt.options.filter(([card]) => card && suitOf(card) === suit).reverse();
  const declare = (cards: Card[]) => room.act({ type: 'declare', cards, turn: prompt.turn });
</script>

{#snippet button(suit: Suit | null, cards: Card[] | undefined, weaker = false)}
  {const count = $derived(cards?.length ?? 1)}
  <button
    class={['button', { lit: cards, weaker }]}
    disabled={!cards}
    aria-label={label(cards ? cardNames(cards) : suit ? t.cards.groups[suit] : t.cards.noTrump)}
    onclick={() => cards && declare(cards)}
  >
    {#if suit}
      {#each { length: count === 2 ? 2 : 1 }, copy (copy)}<SuitIcon {suit} />{/each}
    {:else}
      <small class={{ big: cards?.[0] === 'JK' }}>{t.table.jokers}</small>
    {/if}
    {#if count > 2}<small>×{count}</small>{/if}
  </button>
{/snippet}

{#each kinds as suit (suit)}
  {const [strongest, ...others] = $derived(optionsOf(suit))}
  {const weaker = $derived(others[others.length - 1])}
  <span class="place">
    {@render button(suit, strongest)}
    {#if weaker}{@render button(suit, weaker, true)}{/if}
  </span>
{/each}
<button class="button pass" disabled={!awaited} onclick={() => declare([])}>
  {retaking ? t.retake.pass : t.table.pass}
</button>

<style>
  .place {
    position: relative;
    display: flex;
    width: 3.45em;
    min-width: 0;
  }

  .weaker {
    position: absolute;
    inset: auto 0 calc(100% + 6px);
    height: 28px;
    min-height: 0;
  }

  button {
    flex: 1;
    gap: 0;
    min-width: 0;
    padding: 0;
    border-radius: var(--radius);
    font-size: 1.15em;
  }

  button:disabled {
    --suit-colour: var(--text-soft);
    opacity: 0.45;
  }

  button.lit,
  button.button.lit:not(:disabled):hover {
    color: var(--ink);
    background: var(--paper);
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 16px 2px rgba(240, 195, 90, 0.65);
  }

  small {
    font-size: max(var(--font-12), 0.7em);
  }

  .big {
    color: var(--red);
  }

  .pass {
    flex: 0 1 auto;
    width: 4em;
    min-width: max-content;
    padding: 0 0.2em;
    font-size: 1em;
  }
</style>
