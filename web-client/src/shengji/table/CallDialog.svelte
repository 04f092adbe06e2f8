<!-- @component Changes one call: to a suggestion, or to any card and copy that no other call has. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Call, Card } from '../../protocol';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import CardLabel from '../cards/CardLabel.svelte';
  import { callName, cardName } from '../cards/names';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import type { Room } from '../room/room.svelte';
  import { callable, copiesToCall, riskOf, sameCall } from '../rules/calls';
  import { suitOf, SUITS } from '../rules/cards';
  import { sorted } from '../rules/order';
  import type { Calling } from './calling.svelte';
  import CallNote from './CallNote.svelte';

  let { room, calling, place, onclose }: { room: Room; calling: Calling; place: number; onclose: () => void } =
    $props();

  const MOST_SUGGESTIONS = 4;

  const rules = $derived(room.match.rules);
  const call = $derived(calling.calls[place]);
  const isFree = (wanted: Call) => calling.calls.every((other, at) => at === place || !sameCall(other, wanted));
  const freeCopies = (card: Card) => copiesToCall(card, rules).filter(isFree);
  const cards = $derived(sorted(calling.prompt ? callable(calling.prompt) : [], room.order));
  const cardsOf = (suit: string | null) => cards.filter((card) => suitOf(card) === suit);
  const suits = $derived([...SUITS, null].filter((suit) => cardsOf(suit).length));

  /** Takes the first of `choices` that has a free copy, and a safe copy if it has one. */
  function choose(choices: Card[]) {
    const copies = choices.map(freeCopies).find(({ length }) => length) ?? [];
    const best = copies.find((copy) => !riskOf(copy, room.view, rules)) ?? copies[0];
    if (best) calling.set(place, best);
  }
</script>

{#if call}
  <Dialog title={t.calls.choose} {onclose}>
    <div class="choices">
      <div class="suggested" role="group" aria-label={t.calls.suggested}>
        <p class="soft" aria-hidden="true">{t.calls.suggested}</p>
        {#each calling.suggestions.filter(isFree).slice(0, MOST_SUGGESTIONS) as each (each.card)}
          <button
            aria-label={callName(each)}
            aria-pressed={sameCall(each, call)}
            onclick={() => calling.set(place, each)}
          >
            <small>{t.calls.nth(each.nth)}</small><CardLabel card={each.card} />
          </button>
        {/each}
      </div>
      <div role="group" aria-label={t.calls.suit}>
        <p class="soft" aria-hidden="true">{t.calls.card}</p>
        {#each suits as suit (suit)}
          <button
            aria-label={suit ? t.cards.groups[suit] : t.calls.jokers}
            aria-pressed={suit === suitOf(call.card)}
            onclick={() => choose(cardsOf(suit))}
          >
            {#if suit}<SuitIcon {suit} />{:else}<small>{t.calls.jokers}</small>{/if}
          </button>
        {/each}
      </div>
      <div class="cards" role="group" aria-label={t.calls.card}>
        {#each cardsOf(suitOf(call.card)) as card (card)}
          <button
            aria-label={cardName(card)}
            aria-pressed={card === call.card}
            disabled={freeCopies(card).length === 0}
            onclick={() => choose([card])}
          >
            <CardLabel {card} />
          </button>
        {/each}
      </div>
      <div role="group" aria-label={t.calls.copy}>
        <p class="soft" aria-hidden="true">{t.calls.copy}</p>
        {#each copiesToCall(call.card, rules) as copy (copy.nth)}
          <button
            aria-pressed={copy.nth === call.nth}
            disabled={!isFree(copy)}
            onclick={() => calling.set(place, copy)}
          >
            {t.calls.nth(copy.nth)}
          </button>
        {/each}
      </div>
    </div>
    <div class="row outcome">
      <p class="grow" aria-live="polite"><strong>{callName(call)}</strong> <CallNote {room} {call} /></p>
      <button class="button primary" onclick={onclose}>{t.calls.done}</button>
    </div>
  </Dialog>
{/if}

<style>
  .choices,
  .outcome p {
    display: grid;
  }

  .choices {
    --height: clamp(32px, 8vh, 40px);
    gap: 6px;
  }

  .choices div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-1);
  }

  .choices p {
    width: 100%;
    font-size: var(--font-13);
  }

  .choices button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 2px;
    height: var(--height);
    border-radius: 8px;
    background: #fff;
    box-shadow: inset 0 0 0 1px var(--line);
    font-weight: 600;
    white-space: nowrap;
  }

  /* Every suit takes two rows, so that the buttons below stay where they are. */
  .choices .cards {
    display: grid;
    grid-template: repeat(2, var(--height)) / repeat(7, minmax(0, 1fr));
    gap: var(--space-1);
    font-size: var(--font-14);
  }

  small {
    font-size: var(--font-12);
  }

  .choices [aria-pressed='true'] {
    background: var(--accent-light);
    box-shadow: inset 0 0 0 2px var(--on-accent);
  }

  .choices :disabled {
    opacity: 0.4;
  }

  .outcome {
    min-height: 52px;
    line-height: 1.25;
  }

  @media (max-height: 460px) {
    .choices p {
      display: none;
    }

    /* The choices may scroll, and what they come to stays in sight. */
    .outcome {
      position: sticky;
      bottom: calc(-1 * var(--space-4));
      background: var(--paper-shade);
    }
  }
</style>
