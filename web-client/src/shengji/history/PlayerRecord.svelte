<!-- @component The hands that I have won, by side and by partner. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { PlayerRecord } from '../../protocol';
  import { words } from './record-messages';
  import Tallies from './Tallies.svelte';

  let { record }: { record: PlayerRecord } = $props();

  const SHOWN_AT_FIRST = 3;

  let unfolded = $state(false);
  const sides = $derived(
    (['banker', 'with_banker', 'attacker'] as const).map((side) => ({ name: words().sides[side], ...record[side] })),
  );
  const partners = $derived(
    [...record.partners, { name: words().ai, ...record.with_ai }].filter(({ played }) => played),
  );
</script>

<section class="panel">
  <div class="row wrapping head">
    <h2 class="grow">{words().title}</h2>
    <p class="soft">{record.more ? words().latest(record.hands) : t.history.hands(record.hands)}</p>
  </div>
  <Tallies heading={words().side} rows={sides} />
  {#if partners.length}
    <div class="stack">
      <Tallies heading={words().partner} rows={unfolded ? partners : partners.slice(0, SHOWN_AT_FIRST)} />
      {#if !unfolded && partners.length > SHOWN_AT_FIRST}
        <button class="button small" onclick={() => (unfolded = true)}>{words().allPartners(partners.length)}</button>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-2) var(--space-6);
  }

  .head {
    grid-column: 1 / -1;
  }

  h2 {
    font-size: 1.0625rem;
  }

  @media (min-width: 47.5em) {
    section {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
