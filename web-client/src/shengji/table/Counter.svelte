<!-- @component The card counter (记牌器): what I have neither held nor seen played. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { cardName } from '../cards/names';
  import SuitIcon from '../cards/SuitIcon.svelte';
  import type { Room } from '../room/room.svelte';
  import { rankLabel, rankOf, suitOf } from '../rules/cards';
  import { unseenIn } from './unseen';

  let { room }: { room: Room } = $props();

  const { match } = $derived(room);
  /** With two decks, an edge is enough to tell one copy from both. */
  const numbered = $derived(match.rules.decks > 2);
</script>

{#each unseenIn(room) as { group, cards, total } (group)}
  <section>
    <h3>
      <span class="name">{t.cards.groups[group]}</span>
      <span class="soft">{t.table.cardCount(total)}</span>
    </h3>
    <div class={['cells', { numbered }]}>
      {#each cards as { card, count } (card)}
        {const suit = $derived(suitOf(card))}
        {const rank = $derived(rankOf(card))}
        <span
          class={['cell', { gone: count === 0, several: count > 1 && !numbered }]}
          role="img"
          aria-label="{cardName(card)}: {count}"
          style:--colour={suit ? `var(--suit-${suit})` : card === 'JK' ? 'var(--red)' : 'var(--ink)'}
        >
          {#if suit && rank}{rankLabel(rank)}<SuitIcon {suit} />{:else}<small>
              {t.table.jokerMarks[card === 'JK' ? 1 : 0]}
            </small>{/if}
          {#if numbered && count}<span class="count">×{count}</span>{/if}
        </span>
      {/each}
    </div>
  </section>
{/each}
<p class="soft">{t.table.counterHelp(match.rules.decks)}</p>

<style>
  h3 {
    font-size: var(--font-14);
  }

  .name {
    text-transform: capitalize;
  }

  h3 .soft {
    font-weight: 400;
  }

  .cells {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(1.65em, 1fr));
    font-size: var(--font-13);
    gap: 8px 4px;
    margin-top: 2px;
  }

  .cell {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 2.6em;
    border-radius: 4px;
    color: var(--colour);
    background: #fff;
    box-shadow: 0 0 0 1px #b9b099;
    font-size: var(--font-13);
    font-weight: 700;
    letter-spacing: -0.06em;
    line-height: 1.15;
    white-space: pre;
    text-align: center;
  }

  .numbered .cell {
    justify-content: flex-start;
    height: 3.6em;
    padding-top: 2px;
  }

  .count {
    width: 100%;
    margin-top: auto;
    border-radius: 0 0 4px 4px;
    color: var(--on-accent);
    background: var(--accent-light);
    font-size: var(--font-12);
  }

  small {
    font-size: var(--font-12);
  }

  .several {
    box-shadow:
      0 0 0 1px #b9b099,
      0 4px 0 var(--accent),
      0 4px 0 1px var(--on-accent);
  }

  .gone {
    --suit-colour: transparent;
    color: transparent;
    background: var(--well);
    box-shadow: none;
  }
</style>
