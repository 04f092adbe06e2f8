<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import BackToTable from '../../shared/ui/BackToTable.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { progressToward } from '../board/bid-progress';
  import Calls from '../board/Calls.svelte';
  import PointsBar from '../board/PointsBar.svelte';
  import { nextTarget, packPoints } from '../rules/scoring';
  import { sidesKnown } from '../rules/sides';
  import { friendsOf } from '../rules/sizes';
  import { isSolo } from '../rules/solo';
  import { nameAt } from './captions';
  import type { Frame, Replay } from './frames';
  import { words } from './messages';
  import TrumpChip from './TrumpChip.svelte';

  interface Props {
    replay: Replay;
    frame: Frame;
    onback: () => void;
    onmenu: (() => void) | undefined;
  }

  let { replay, frame, onback, onmenu }: Props = $props();

  const { points, sides, bid } = $derived(frame);
  const { rules, names, duplicate } = $derived(replay.record);
  const friends = $derived(friendsOf(rules, names.length));
  const progress = $derived(
    isSolo(rules)
      ? progressToward(bid?.points, points)
      : { target: duplicate ? packPoints(rules) : nextTarget(points, rules) },
  );
</script>

<header>
  <BackToTable>
    <button class="button round bare" aria-label={words().back} onclick={onback}><Icon name="back" /></button>
  </BackToTable>
  <dl>
    <div>
      <dt>{t.table.trumps}</dt>
      <dd><TrumpChip order={frame.order} {rules} /></dd>
    </div>
    {#if isSolo(rules)}
      <div>
        <dt>{t.bidding.bidLabel}</dt>
        <dd class="bid">{bid?.points ?? '–'}</dd>
      </div>
    {/if}
    <PointsBar {points} {...progress} certain={sidesKnown(sides, rules)} />
  </dl>
  {#if onmenu}<button class="button round bare" aria-label={t.table.menu} onclick={onmenu}>
      <Icon name="menu" />
    </button>{/if}
  {#if friends}<div class="called"><Calls {sides} count={friends} nameAt={(seat) => nameAt(replay, seat)} /></div>{/if}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    grid-area: bar;
    align-items: center;
    background: var(--well);
    font-size: clamp(1rem, 2.2vmin, 1.25rem);
  }

  .bid {
    justify-content: center;
  }

  .called {
    width: 100%;
  }

  /* On its side, a phone has only a narrow column for this bar. */
  @media (orientation: landscape) and (max-height: 599px) {
    .called :global(.calls) {
      flex-wrap: wrap;
      height: auto;
    }

    .called :global(.call) {
      flex: none;
    }
  }

  dl {
    display: flex;
    flex: 1;
    justify-content: center;
    flex-wrap: wrap;
    gap: 0 0.8em;
    min-width: 0;
    padding: max(1px, 1.2vh - 5px) 0 max(3px, 1.2vh - 3px);
  }

  dl :global(dt) {
    color: var(--text-soft);
    font-size: max(var(--font-12), 0.7em);
    white-space: nowrap;
  }

  dl :global(dd) {
    display: flex;
    align-items: center;
    height: 1.45em;
    font-weight: 700;
  }
</style>
