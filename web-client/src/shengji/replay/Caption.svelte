<!-- @component What has just happened, or the coach's remark on what comes next. Its children lie beside that. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { captionOf, frameName } from './captions';
  import Comparison from './coach/Comparison.svelte';
  import Explanation from './coach/Explanation.svelte';
  import type { AnyRemark } from './coach/remarks';
  import type { Frame, Replay } from './frames';
  import { words } from './messages';

  interface Props {
    replay: Replay;
    frame: Frame;
    remark: AnyRemark | undefined;
    /** Opens the remark's explanation, where the screen has no room for it here. */
    onwhy: (() => void) | undefined;
    children: Snippet;
  }

  let { replay, frame, remark, onwhy, children }: Props = $props();
</script>

<div class="line">
  <div class="note" role="status">
    {#if remark}
      <div class="remark paper">
        <Comparison {replay} {remark} />
        {#if !onwhy}<Explanation {replay} {remark} />{/if}
      </div>
    {:else}
      <p class="soft">{frameName(replay, frame)}</p>
      <p class="caption">{captionOf(replay, frame)}</p>
    {/if}
  </div>
  <div class="beside">
    {#if remark && onwhy}<button class="button small primary" onclick={onwhy}>{words().coach.why}</button>{/if}
    {@render children()}
  </div>
</div>

<style>
  .line {
    display: flex;
    flex: 1 0 auto;
    align-items: flex-end;
    gap: var(--space-1);
  }

  /* Its last button stays in the corner, however tall a remark is. */
  .beside {
    display: grid;
    flex: none;
    gap: var(--space-1);
    max-width: max(var(--font-13) * 7.4, 20%);
    margin-bottom: var(--space-1);
  }

  .beside > :global(.button.small) {
    padding: 2px var(--space-2);
    border-radius: var(--radius);
  }

  .note {
    --index-width: clamp(14px, 2.2vh, 18px);
    display: flex;
    flex: 1;
    flex-direction: column;
    align-self: stretch;
    min-width: 0;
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
    gap: 2px var(--space-2);
    max-width: 100%;
    padding: 3px var(--space-2) 5px;
    border-radius: var(--radius);
    box-shadow: none;
    font-size: clamp(var(--font-13), 1.8vmin, 1rem);
  }
</style>
