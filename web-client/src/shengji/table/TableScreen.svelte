<!--
@component The screen of a table: a bar along the top, and below it the board, the buttons and my cards. They lie one
below another, so none can cover another. The board keeps the least height that it needs, and the hand adapts to the rest.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { View } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';

  let { view, bar, children }: { view: View; bar: Snippet; children: Snippet } = $props();
</script>

<div class={['table', { crowded: view.counts.length > 4, large: isTextLarge() }]} data-phase={view.phase}>
  <header>{@render bar()}</header>
  <main>{@render children()}</main>
</div>

<style>
  .table {
    /* The text of a seat's plate, and the plate's measurements. `--side` is the width of a left or right one. */
    --plate-text: clamp(var(--font-12), 3.4vmin, 1rem);
    --avatar: clamp(26px, 7.4vmin, 48px);
    --seat-height: max(var(--avatar) + 8px, var(--plate-text) * 2.4 + 5px);
    --side: clamp(var(--plate-text) * 6, 19vw, 150px);
    --edge: clamp(3px, 3vw - 20px, 40px);
    --status-lines: 2;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    /* Only the largest text makes it scroll. A scrollbar would change the hand's width while the hand is laid out. */
    overflow: hidden auto;
    scrollbar-width: none;
    font-size: clamp(var(--font-15), 2.2vmin, 1.1875rem);
  }

  .crowded {
    --plate-text: clamp(var(--font-12), 1.8vmin, 1rem);
    --avatar: clamp(24px, 5.4vmin, 46px);
    --side: clamp(var(--plate-text) * 7, 22vw, 150px);
  }

  .large {
    --plate-text: clamp(max(18px, var(--font-12)), 2.6vmin, 1.25rem);
    --avatar: 24px;
    --edge: clamp(4px, 3vw - 20px, 40px);
    --side: calc(var(--plate-text) * 4.7);
    font-size: var(--plate-text);
  }

  /* One line holds any prompt in Chinese, and the hand can use the height. */
  @media (orientation: portrait) and (max-height: 699px) {
    .large:lang(zh) {
      --status-lines: 1;
    }
  }

  @media (orientation: portrait) and (max-height: 559px) {
    .table:not(.large) {
      --status-lines: 1;
    }
  }

  @media (orientation: landscape) {
    .table {
      --side: max(var(--plate-text) * 10.8, min(24vmin, 210px));
    }

    .large {
      --side: max(var(--plate-text) * 7.4, min(24vmin, 210px));
    }
  }

  @media (orientation: landscape) and (min-height: 461px) {
    .table {
      --status-lines: 1;
    }
  }

  header {
    --tap: 44px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: calc(env(safe-area-inset-top) + 1px) env(safe-area-inset-right) 1px env(safe-area-inset-left);
    border-bottom: 1px solid rgba(240, 195, 90, 0.22);
    background: rgba(3, 24, 18, 0.6);
  }

  @media (max-height: 359px) {
    .table {
      --plate-text: var(--font-12);
    }

    .large {
      --plate-text: max(18px, var(--font-12));
      --seat-height: calc(var(--plate-text) * 2.4 + 1px);
    }

    header {
      --tap: 38px;
    }
  }

  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    margin: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
    padding-bottom: max(env(safe-area-inset-bottom), 2vh - 8px, 3px);
    -webkit-user-select: none;
    user-select: none;
  }
</style>
