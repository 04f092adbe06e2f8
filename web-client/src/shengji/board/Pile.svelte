<!-- @component The cards that one seat has played. They fly in from its side, and out towards the trick's winner. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Play } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import CardGrid from '../cards/CardGrid.svelte';
  import { rowsOf, type CardSize } from '../cards/grid';
  import type { Order } from '../rules/order';
  import type { PilePlace } from './pile-layout';
  import type { Side } from './ring';

  interface Props {
    /** What was attempted and not played is dimmed. With no `cards` at all, it is a declaration that was overridden. */
    play: Play;
    name: string;
    place: PilePlace;
    size: CardSize;
    order: Order;
    winning: boolean;
    /** The points in the trick, once it is finished. */
    points: number;
    gatherTo: Side | null;
  }

  let { play, name, place, size, order, winning, points, gatherTo }: Props = $props();

  const TOWARDS = { top: '0, -22vh', bottom: '0, 26vh', left: '-24vmin, 0', right: '24vmin, 0' };

  const shown = $derived(play.attempted ?? play.cards);
</script>

<div class={['place', { ahead: winning }]} style:left="calc(50% + {place.x}px)" style:top="calc(50% + {place.y}px)">
  <div
    class={['pile', place.side, { winning, gone: gatherTo, cut: !size.whole }]}
    role="group"
    aria-label={name}
    style:--index-width="{size.index}px"
    style:--from="translate({TOWARDS[place.side]})"
    style:transform={gatherTo && `translate(${TOWARDS[gatherTo]}) scale(0.5)`}
  >
    <CardGrid
      rows={rowsOf(shown, place.columns)}
      whole={size.whole}
      standing={play.cards}
      spoken={play.cards.length ? play.cards : shown}
      {order}
    />
    {#if play.attempted && play.cards.length}<span class="failed">{t.table.failed}</span>{/if}
    {#if winning}<span class="mark" role="img" aria-label={t.table.winning}>
        <Icon name="check" />{#if points}+{points}{/if}
      </span>{/if}
  </div>
</div>

<style>
  .place {
    position: absolute;
    z-index: 1;
    pointer-events: none;
    transform: translate(-50%, -50%);
  }

  .ahead {
    z-index: 2;
  }

  .pile {
    position: relative;
    animation: arrive var(--flight) ease-out;
    transition:
      transform var(--flight) ease-in,
      opacity var(--flight) ease-in;
  }

  .winning {
    filter: drop-shadow(0 0 1px var(--accent)) drop-shadow(0 0 7px rgba(240, 195, 90, 0.85));
  }

  .gone {
    opacity: 0;
  }

  .failed {
    position: absolute;
    bottom: -0.3em;
    left: 50%;
    padding: 0 0.5em;
    border-radius: 999px;
    color: var(--ink);
    background: var(--text-warning);
    font-size: 0.68em;
    font-weight: 700;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  .mark {
    position: absolute;
    top: -0.9em;
    left: calc(100% - 1.2em);
    display: flex;
    align-items: center;
    padding: 0 0.3em;
    font-weight: 700;
    height: 1.75em;
    border-radius: 999px;
    color: var(--on-accent);
    background: var(--accent);
    font-size: 0.75em;
  }

  /* Further out, it would cover the seat on the right. */
  .right .mark {
    top: -1.4em;
    right: -0.4em;
    left: auto;
  }

  /* Cards that are cut down to their indexes have no blank part for a label to cover. */
  .cut .mark {
    top: -1.5em;
  }

  .cut .failed {
    bottom: -1.2em;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: var(--from) scale(0.7);
    }
  }
</style>
