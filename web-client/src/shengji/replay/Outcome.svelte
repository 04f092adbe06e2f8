<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import ScoreSum from '../result/ScoreSum.svelte';
  import SideList from '../result/SideList.svelte';
  import { winnersOf } from '../rules/sides';
  import { isSmallTable } from '../rules/sizes';
  import { nameAt, outcomeOf } from './captions';
  import type { Replay } from './frames';

  let { replay }: { replay: Replay } = $props();

  const { rules, names } = $derived(replay.record);
  const result = $derived(replay.result);
  const winners = $derived(winnersOf(result, names.length).map((seat) => nameAt(replay, seat)));
</script>

<section class="paper">
  <h2 class="heading">{outcomeOf(replay)}</h2>
  <ScoreSum {result} penalty={replay.penalty} {rules} order={replay.order} nameAt={(seat) => nameAt(replay, seat)} />
  {#if !isSmallTable(rules, names.length)}
    <SideList {result} {rules} banker={replay.banker} nameAt={(seat) => nameAt(replay, seat)} />
  {:else if result.rise}<p>{t.common.both(winners)} <strong>{t.result.rise(result.rise)}</strong></p>{/if}
</section>

<style>
  section {
    --gap: clamp(var(--space-1), 3vh - 10px, var(--space-4));
    position: absolute;
    top: 50%;
    left: 50%;
    display: grid;
    gap: var(--gap);
    width: min(100% - var(--space-4), 360px);
    max-height: 100%;
    padding: var(--space-3);
    overflow-y: auto;
    text-align: center;
    transform: translate(-50%, -50%);
  }

  p {
    font-size: 14px;
    overflow-wrap: anywhere;
  }

  strong {
    padding: 1px var(--space-2);
    border-radius: 999px;
    color: var(--on-accent);
    background: var(--accent);
    white-space: nowrap;
  }
</style>
