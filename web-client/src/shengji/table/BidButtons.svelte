<!-- @component The buttons that answer the auction or name trumps. The lowest bid and a surrender are confirmed. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Prompt } from '../../protocol';
  import Confirm from '../../shared/ui/Confirm.svelte';
  import type { Room } from '../room/room.svelte';
  import { BIDS, OUTCOMES, stakeOf } from '../rules/solo';
  import type { Bidding } from './bidding.svelte';

  let { room, bidding, prompt }: { room: Room; bidding: Bidding; prompt: Prompt } = $props();

  const SURRENDER_GAIN = OUTCOMES.find(({ outcome }) => outcome === 'fall')?.gain ?? 0;

  let confirming = $state<number | null>(null);
  const { turn } = $derived(prompt);
  const { points, trump } = $derived(bidding.choice);
  const { rules } = $derived(room.match);
  const bid = () => room.act({ type: 'bid', points, turn });
  const confirm = () => (confirming = turn);
  const onclose = () => (confirming = null);
</script>

{#if prompt.ask === 'bid'}
  <button class="button" onclick={() => room.act({ type: 'bid', turn })}>{t.bidding.pass}</button>
  <button class="button primary" disabled={!points} onclick={points === Math.min(...BIDS) ? confirm : bid}>
    {t.bidding.bid(points)}
  </button>
  {#if confirming === turn && points}
    {const question = $derived(t.bidding.confirmLowest(points, stakeOf(points, rules)))}
    <Confirm action={t.bidding.bid(points)} {question} onconfirm={bid} {onclose} />
  {/if}
{:else}
  <button class="button" onclick={confirm}>{t.bidding.surrender}</button>
  <button class="button primary" disabled={!trump} onclick={() => room.act({ type: 'name_trump', trump, turn })}>
    {t.bidding.name}
  </button>
  {#if confirming === turn && room.view.bid}
    {const each = $derived(SURRENDER_GAIN * stakeOf(room.view.bid.points, rules))}
    <Confirm
      action={t.bidding.surrender}
      question={t.bidding.confirmSurrender(each, each * (rules.seats - 1))}
      onconfirm={() => room.act({ type: 'surrender', turn })}
      {onclose}
    />
  {/if}
{/if}

<style>
  button {
    min-width: 3.6em;
    padding: 0 min(var(--space-3), 1.5vmin);
  }

  /* It keeps its width whichever bid it shows. */
  .primary {
    min-width: 6.5em;
  }
</style>
