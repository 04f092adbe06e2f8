<!-- @component What one table made of a deal, with the way to its replay. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { DealResult, Seat } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { replayPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import Names from '../../shared/ui/Names.svelte';
  import { SEATS } from './format';
  import { words } from './messages';
  import { withAi } from './progress';

  let { result, banker }: { result: DealResult; banker: Seat } = $props();

  const title = $derived(result.table ? words().table(result.table) : words().aiTable);
  const seat = $derived(result.attackers.own ? (banker + 1) % SEATS : banker);
</script>

<li>
  <div class="row">
    <p class="grow"><strong>{words().points(result.total)}</strong> <span class="soft title">{title}</span></p>
    <a
      class="button small"
      href={replayPath(result.record, `seat=${seat}`)}
      aria-label={words().replayAt(title)}
      onclick={router.link}
    >
      <Icon name="play" />{t.result.replay}
    </a>
  </div>
  {#each ['attackers', 'bankers'] as const as side (side)}
    {const { names, percent, own } = $derived(result[side])}
    <p class={['row', { own }]}>
      <span class="soft side">{words()[side]}</span>
      <span class="grow"><Names names={withAi(names)} /></span>
      <span class="percent">{Math.round(percent)}%</span>
    </p>
  {/each}
</li>

<style>
  li {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  strong {
    font-size: 1.0625rem;
  }

  .title {
    display: inline-block;
  }

  .side {
    min-width: 3.4em;
    white-space: nowrap;
  }

  .percent {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .own {
    color: var(--accent-light);
    font-weight: 700;
  }
</style>
