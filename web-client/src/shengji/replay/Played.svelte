<!-- @component The cards in front of one seat, in a `box` that they never outgrow. -->
<script lang="ts">
  import type { Order } from '../rules/cards';
  import { t } from '../../i18n/language.svelte';
  import type { Card } from '../../protocol';
  import type { Place } from '../rules/seats';
  import Icon from '../../shared/ui/Icon.svelte';
  import { sorted } from '../rules/order';
  import Cards from '../cards/CardGrid.svelte';
  import { pileOf, rowsOf, type Box } from './open-layout';

  interface Props {
    cards: Card[];
    /** Those of them that count: what a failed throw left, or none of a declaration that was overridden. */
    standing: Card[];
    failed: boolean;
    /** The points in the trick, if these cards won it. */
    won: number | null;
    name: string;
    place: Place;
    order: Order;
    box: Box;
  }

  let { cards, standing, failed, won, name, place, order, box }: Props = $props();

  const FROM = { top: '0, -40px', bottom: '0, 40px', left: '-40px, 0', right: '40px, 0' };
  const { cut, columns } = $derived(pileOf(cards.length, box));
</script>

<div
  class={['pile', place, { winning: won !== null, small: !cut.whole }]}
  role="group"
  aria-label={name}
  style:--slip="{cut.slip}px"
  style:--from="translate({FROM[place]})"
>
  <Cards rows={rowsOf(sorted(cards, order), columns)} whole={cut.whole} {order} {standing} />
  {#if failed}<span class="failed">{t.table.failed}</span>{/if}
  {#if won !== null}
    <span class="mark" role="img" aria-label={t.table.winning}>
      <Icon name="check" />{#if won}+{won}{/if}
    </span>
  {/if}
</div>

<style>
  .pile {
    position: relative;
    font-size: max(11px, var(--slip) * 0.5);
    font-weight: 700;
    animation: arrive var(--flight) ease-out;
  }

  .top {
    grid-area: 1 / 1 / 2 / 3;
    align-self: end;
  }

  .left {
    grid-area: 2 / 1;
  }

  .right {
    grid-area: 2 / 2;
  }

  .bottom {
    grid-area: 3 / 1 / 4 / 3;
    align-self: start;
  }

  .winning {
    z-index: 1;
    filter: drop-shadow(0 0 1px var(--accent)) drop-shadow(0 0 7px rgba(240, 195, 90, 0.85));
  }

  span {
    position: absolute;
    display: flex;
    align-items: center;
    padding: 0 0.4em;
    border-radius: 999px;
    color: var(--on-accent);
    white-space: nowrap;
  }

  .failed {
    top: calc(100% - 0.5em);
    left: 50%;
    z-index: 1;
    background: var(--text-warning);
    transform: translateX(-50%);
  }

  .mark {
    right: -0.7em;
    bottom: -0.3em;
    height: 1.6em;
    background: var(--accent);
  }

  .small .mark {
    bottom: -1.2em;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: var(--from) scale(0.7);
    }
  }
</style>
