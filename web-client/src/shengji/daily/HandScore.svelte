<!-- @component Someone's score in one hand, which leads to its replay. -->
<script lang="ts">
  import type { DuplicateHand } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { replayPath } from '../../shared/routes';
  import { signed } from '../rules/solo';
  import { dailyWords } from './messages';

  /** `place` is 0 for the first hand. */
  let { name, hands, place }: { name: string; hands: DuplicateHand[]; place: number } = $props();

  const words = $derived(dailyWords());
  const hand = $derived(hands[place]);
</script>

{#if hand}
  <a
    class="button small"
    aria-label={words.replayOf(name, words.roles[place] ?? '', signed(hand.score))}
    href={replayPath(hand.record)}
    onclick={router.link}
  >
    {signed(hand.score)}
  </a>
{:else}–{/if}

<style>
  a.button {
    min-width: 3.1em;
    max-width: none;
    padding: 0 var(--space-1);
    font-size: 1em;
  }
</style>
