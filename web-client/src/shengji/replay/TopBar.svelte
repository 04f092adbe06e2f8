<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import CallBack from '../../shared/ui/BackToTable.svelte';
  import { nextTarget } from '../rules/scoring';
  import Icon from '../../shared/ui/Icon.svelte';
  import { words } from './messages';
  import type { Replay } from './frames';
  import TrumpChip from './TrumpChip.svelte';

  interface Props {
    replay: Replay;
    points: number;
    onback: () => void;
    onmenu: (() => void) | undefined;
  }

  let { replay, points, onback, onmenu }: Props = $props();

  const target = $derived(nextTarget(points, replay.record.rules));
</script>

<header>
  <CallBack>
    <button class="button round bare" aria-label={words().back} onclick={onback}><Icon name="back" /></button>
  </CallBack>
  <dl>
    <div>
      <dt>{t.table.trumps}</dt>
      <dd><TrumpChip order={replay.order} /></dd>
    </div>
    <div class="points">
      <dt>{t.table.attackersPoints}</dt>
      <dd>
        <strong>{points}</strong><small>/{target}</small>
        <span class="bar"><span style:transform="scaleX({Math.max(0, points / target)})"></span></span>
      </dd>
    </div>
  </dl>
  {#if onmenu}<button class="button round bare" aria-label={t.table.menu} onclick={onmenu}>
      <Icon name="menu" />
    </button>{/if}
</header>

<style>
  header {
    display: flex;
    grid-area: bar;
    align-items: center;
    background: var(--well);
    font-size: clamp(16px, 2.2vmin, 20px);
  }

  dl {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: 0.8em;
    min-width: 0;
    padding: max(1px, 1.2vh - 5px) 0 max(3px, 1.2vh - 3px);
  }

  dt {
    color: var(--text-soft);
    font-size: 0.7em;
    white-space: nowrap;
  }

  dd {
    display: flex;
    align-items: center;
    height: 1.45em;
    font-weight: 700;
  }

  .points {
    flex: 0 1 13em;
    min-width: 0;
  }

  strong {
    color: var(--accent);
    font-size: 1.2em;
  }

  small {
    font-size: 0.75em;
  }

  .bar {
    flex: 1;
    height: 7px;
    margin-left: 6px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 100%;
    background: var(--accent);
    transform-origin: left;
    transition: transform 400ms;
  }
</style>
