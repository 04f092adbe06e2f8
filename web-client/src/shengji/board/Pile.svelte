<!-- @component The cards that one seat has played. They fly in from its side, and out towards the trick's winner. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Play } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import CardGrid from '../cards/CardGrid.svelte';
  import { rowsOf, type CardSize } from '../cards/grid';
  import type { Order } from '../rules/order';
  import { MOMENT_ICONS, type Moment } from './moment';
  import { MARK_WIDTH, type PilePlace } from './pile-layout';
  import type { Side } from './ring';

  interface Props {
    /** What was attempted and not played is dimmed. With no `cards` at all, it is a declaration that was overridden. */
    play: Play;
    name: string;
    place: PilePlace;
    size: CardSize;
    order: Order;
    winning: boolean;
    moment?: Moment;
    /** The points in the trick, once it is finished. */
    points: number;
    gatherTo: Side | null;
  }

  let { play, name, place, size, order, winning, moment, points, gatherTo }: Props = $props();

  const TOWARDS = { top: '0, -22vh', bottom: '0, 26vh', left: '-24vmin, 0', right: '24vmin, 0' };

  /** In pixels. Words would hide the index of a smaller card, so they hang below it if the play is wide enough. */
  const LEAST_FOR_WORDS = 15;

  const isSmall = $derived(size.index < LEAST_FOR_WORDS);
  const hasWords = $derived(size.whole && (!isSmall || play.cards.length > 2));
  const shown = $derived(play.attempted ?? play.cards);
  const label = $derived(moment && t.common.list([t.comfort.moments[moment], ...(winning ? [t.table.winning] : [])]));
</script>

<div class={['place', { ahead: winning }]} style:left="calc(50% + {place.x}px)" style:top="calc(50% + {place.y}px)">
  <div
    class={['pile', { winning, gone: gatherTo, cut: !size.whole }]}
    role="group"
    aria-label={name}
    style:--index-width="{size.index}px"
    style:--mark-width="{MARK_WIDTH}px"
    style:--from="translate({TOWARDS[place.side]})"
    style:transform={gatherTo && `translate(${TOWARDS[gatherTo]}) scale(0.5)`}
  >
    <CardGrid
      rows={rowsOf(shown, place.columns)}
      whole={size.whole}
      highlighted={play.cards}
      spoken={play.cards.length ? play.cards : shown}
      {order}
    />
    <div class={['labels', { below: isSmall && hasWords }]}>
      {#if play.attempted && play.cards.length}<span class="failed">{t.table.failed}</span>{/if}
      {#if moment}
        {#key moment}
          <span class={['mark moment', moment, { wordless: !hasWords }]} role="img" aria-label={label}>
            <Icon name={MOMENT_ICONS[moment]} />{#if hasWords}{t.comfort.moments[moment]}{/if}
          </span>
        {/key}
      {:else if winning}
        <span class={['mark', { wordless: !hasWords || !points }]} role="img" aria-label={t.table.winning}>
          <Icon name="check" />{#if points && hasWords}+{points}{/if}
        </span>
      {/if}
    </div>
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

  /* The labels lie on the foot of the pile, below its indexes. */
  .labels {
    position: absolute;
    inset: auto -2px -2px;
    display: flex;
    justify-content: center;
    gap: 2px;
    font-size: clamp(var(--font-12), var(--index-width) * 0.5, 1.0625rem);
    font-weight: 700;
    white-space: nowrap;
  }

  .below {
    bottom: -0.9em;
  }

  .labels span {
    display: flex;
    align-items: center;
    height: 1.6em;
    border-radius: 999px;
  }

  .failed {
    padding: 0 0.5em;
    color: var(--ink);
    background: var(--text-warning);
  }

  .mark {
    padding: 0 0.25em;
    color: var(--on-accent);
    background: var(--accent);
  }

  .wordless {
    font-size: clamp(10px, var(--index-width) * 0.55, 17px);
  }

  .mark:only-child:not(.moment) {
    margin-left: auto;
  }

  /* A moment's stamp arrives in its own way, and stays with the cards. It turns grey if they are beaten. */
  .moment {
    gap: 0.15em;
    padding: 0 0.45em;
    color: #fff;
    background: #4b554f;
    box-shadow: 0 0 0 1.5px #fff;
    animation: stamp 520ms ease-out;
  }

  .winning .moment {
    background: var(--colour);
    box-shadow: 0 0 0 1.5px var(--accent-light);
  }

  .tractor {
    --colour: #1d4f7e;
    --start: translateX(-5em);
  }

  .throw {
    --colour: #5d2d7c;
    --start: rotate(-50deg) translateX(-2em);
  }

  .ruff {
    --colour: #9c1118;
    --start: scale(3);
  }

  .threshold {
    --colour: #0c5520;
    --start: translateY(3em) scale(1.6);
  }

  .kitty {
    --colour: #6b3a05;
    --start: rotateX(180deg) scale(2.2);
  }

  /* Cut cards show only their indexes, so the mark goes beside them and the label below. */
  .cut {
    padding-right: var(--mark-width);
  }

  .cut .labels {
    inset: 0;
  }

  .cut .mark {
    position: absolute;
    right: 0;
    justify-content: center;
    width: var(--mark-width);
    padding: 0;
    border-radius: 0 6px 6px 0;
  }

  .cut .failed {
    position: absolute;
    top: 100%;
    height: 1.2em;
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: var(--start);
    }

    55% {
      opacity: 1;
      box-shadow: 0 0 16px 8px var(--accent);
      transform: scale(1.25);
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: var(--from) scale(0.7);
    }
  }
</style>
