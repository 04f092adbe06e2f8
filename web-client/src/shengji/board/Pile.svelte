<!-- @component The cards that lie in front of one seat. They fly in from it, and out towards whoever won them. -->
<script lang="ts">
  import type { Order } from '../rules/cards';
  import CardRow from '../cards/CardRow.svelte';
  import { t } from '../../i18n/language.svelte';
  import type { Play } from '../../protocol';
  import type { Place } from '../rules/seats';
  import Icon from '../../shared/ui/Icon.svelte';

  interface Props {
    play: Play;
    name: string;
    place: Place;
    order: Order;
    winning: boolean;
    /** The points in the trick, once it is finished. */
    points: number;
    gatherTo: Place | null;
  }

  let { play, name, place, order, winning, points, gatherTo }: Props = $props();

  const TOWARDS = { top: '0, -22vh', bottom: '0, 26vh', left: '-24vmin, 0', right: '24vmin, 0' };
</script>

<div class={['spot', place, { ahead: winning }]}>
  <div
    class={['pile', { winning, gone: gatherTo }]}
    role="group"
    aria-label={name}
    style:--from="translate({TOWARDS[place]})"
    style:transform={gatherTo && `translate(${TOWARDS[gatherTo]}) scale(0.5)`}
  >
    <CardRow cards={play.attempted ?? play.cards} standing={play.cards} {order} />
    {#if play.attempted}<span class="failed">{t.table.failed}</span>{/if}
    {#if winning}<span class="mark" role="img" aria-label={t.table.winning}>
        <Icon name="check" />{#if points}+{points}{/if}
      </span>{/if}
  </div>
</div>

<style>
  .spot {
    --card-width: var(--pile-card);
    position: absolute;
    z-index: 1;
    pointer-events: none;
    display: flex;
    justify-content: center;
  }

  .ahead {
    z-index: 2;
  }

  .top,
  .bottom {
    right: 12%;
    left: 12%;
  }

  .top {
    bottom: calc(50% + var(--gap-y));
  }

  .bottom {
    top: calc(50% + var(--gap-y));
  }

  .left,
  .right {
    top: 0;
    bottom: 0;
    align-items: center;
  }

  .left {
    right: calc(50% + var(--gap-x));
    left: calc(var(--edge) + var(--seat-width) - var(--space-2));
  }

  .right {
    right: calc(var(--edge) + var(--seat-width) - var(--space-2));
    left: calc(50% + var(--gap-x));
  }

  .pile {
    position: relative;
    border-radius: calc(var(--card-width) * 0.09);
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

  @keyframes arrive {
    from {
      opacity: 0;
      transform: var(--from) scale(0.7);
    }
  }
</style>
