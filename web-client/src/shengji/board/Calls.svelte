<!-- @component The banker's calls, and who played each. It is as high before they are made as after. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import CardLabel from '../cards/CardLabel.svelte';
  import { callName } from '../cards/names';
  import type { Sides } from '../rules/sides';

  let { sides, count, nameAt }: { sides: Sides; count: number; nameAt: (seat: Seat) => string } = $props();
</script>

<div class="calls" role="group" aria-label={t.calls.title}>
  {#each sides.calls ?? [] as call, place (place)}
    {const { by } = $derived(call)}
    <span
      class={['call', { played: by !== undefined, spent: by === sides.banker }]}
      role="img"
      aria-label={t.common.list([callName(call), by === undefined ? t.calls.open : t.calls.playedBy(nameAt(by))])}
    >
      <span class="card">{t.calls.nth(call.nth)}<CardLabel card={call.card} /></span>
      <span class="by clipped">{by === undefined ? '?' : nameAt(by)}</span>
    </span>
  {:else}
    <p class="clipped">{t.calls.toCome(count)}</p>
  {/each}
</div>

<style>
  .calls {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    min-width: 0;
    height: 2em;
    padding: 0 2px;
    color: var(--text-soft);
    font-size: max(var(--font-12), 0.8em);
  }

  .call {
    display: flex;
    flex: 1 1 0;
    min-width: 0;
    max-width: max-content;
    border-radius: 6px;
    background: var(--line);
    font-weight: 600;
    line-height: 1.7;
  }

  .card {
    display: flex;
    flex: none;
    gap: 2px;
    padding: 0 3px;
    border-radius: 6px;
    color: var(--ink);
    background: var(--paper);
  }

  .by {
    min-width: 1.6em;
    max-width: 9em;
    padding: 0 3px;
    color: var(--text);
    text-align: center;
  }

  .played {
    background: var(--accent);
    animation: appear var(--flight);
  }

  .played .by {
    color: var(--on-accent);
  }

  .spent {
    background: var(--text-soft);
  }

  .spent .card {
    text-decoration: line-through;
  }
</style>
