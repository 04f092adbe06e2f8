<!-- @component A seat's choice beside the coach's, in cards `--slip` wide. -->
<script lang="ts">
  import type { Card, Remark } from '../../protocol';
  import Cards from '../board/Cards.svelte';
  import { rowsOf } from '../board/layout';
  import { words } from '../messages';
  import type { Replay } from '../positions';
  import { sorted } from '../sorting';

  let { replay, remark }: { replay: Replay; remark: Remark } = $props();

  const buried = $derived(replay.record.events[remark.event]?.type === 'buried');
</script>

{#snippet choice(label: string, cards: Card[])}
  <span class="choice">
    <small>{label}</small>
    <Cards rows={rowsOf(sorted(cards, replay.order), 14)} order={replay.order} />
  </span>
{/snippet}

<span class="comparison">
  {@render choice(buried ? words().coach.buried : words().coach.played, remark.chosen)}
  {@render choice(buried ? words().coach.wouldBury : words().coach.wouldPlay, remark.better)}
</span>

<style>
  .comparison {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    text-align: left;
  }

  .choice {
    display: grid;
    align-content: start;
  }

  small {
    color: var(--text-soft);
    font-size: 12px;
    line-height: 17px;
  }
</style>
