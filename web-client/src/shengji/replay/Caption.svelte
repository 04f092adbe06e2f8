<!-- @component What has just happened, or the coach's remark on what comes next. -->
<script lang="ts">
  import type { Remark } from '../../protocol';
  import { captionOf, frameName } from './captions';
  import Comparison from './coach/Comparison.svelte';
  import type { Frame, Replay } from './frames';
  import { words } from './messages';

  let { replay, frame, remark }: { replay: Replay; frame: Frame; remark: Remark | undefined } = $props();
</script>

<div class="note" role="status">
  {#if remark}
    <div class="remark paper">
      <Comparison {replay} {remark} />
      <strong>{words().coach.worth(Math.round(remark.points))}</strong>
    </div>
  {:else}
    <p class="soft">{frameName(replay, frame)}</p>
    <p class="caption">{captionOf(replay, frame)}</p>
  {/if}
</div>

<style>
  .note {
    --index-width: clamp(14px, 2.2vh, 18px);
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: calc(var(--index-width) * 1.86 + 26px);
    text-align: center;
  }

  p {
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .soft {
    font-size: var(--font-12);
  }

  .caption {
    font-size: clamp(var(--font-14), 2vh, 1.125rem);
    font-weight: 600;
  }

  .remark {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 var(--space-3);
    max-width: 100%;
    padding: 3px var(--space-3) 5px;
    border-radius: var(--radius);
    box-shadow: none;
  }

  strong {
    color: var(--text-warning);
    font-size: var(--font-13);
  }
</style>
