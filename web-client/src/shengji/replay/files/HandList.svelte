<!-- @component The hands in a file. Only those on the page in sight are parsed. -->
<script lang="ts" module>
  export const PAGE_SIZE = 20;
</script>

<script lang="ts">
  import { t } from '../../../i18n/language.svelte';
  import Icon from '../../../shared/ui/Icon.svelte';
  import { errorText, nameAt, outcomeOf } from '../captions';
  import type { Replay } from '../frames';
  import { words } from '../messages';
  import { RecordError } from '../record-error';
  import TrumpChip from '../TrumpChip.svelte';
  import { read, type Entry } from './reader';

  interface Props {
    name: string;
    entries: Entry[];
    /** From 1. */
    page: number;
    onchoose: (replay: Replay) => void;
    onanother: () => void;
  }

  let { name, entries, page = $bindable(), onchoose, onanother }: Props = $props();

  const messages = $derived(words().file);
  const pages = $derived(Math.ceil(entries.length / PAGE_SIZE));
  const skipped = $derived((page - 1) * PAGE_SIZE);
  const hands = $derived(entries.slice(skipped, skipped + PAGE_SIZE).map(read));

  function turnTo(wanted: number) {
    page = Math.max(1, Math.min(Math.floor(wanted) || page, pages));
  }

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    turnTo(currentTarget.valueAsNumber);
    currentTarget.value = String(page);
  }
</script>

<section class="paper stack">
  <header class="row">
    <div class="grow">
      <h1 class="heading">{name}</h1>
      <p class="soft">{messages.hands(entries.length)}</p>
    </div>
    <button class="button small" onclick={onanother}>{messages.another}</button>
  </header>
  {#if pages > 1}
    <div class="row pages">
      <button
        class="button round"
        aria-label={messages.previousPage}
        disabled={page === 1}
        onclick={() => turnTo(page - 1)}
      >
        <Icon name="back" />
      </button>
      <input class="input" type="number" min="1" max={pages} aria-label={messages.page} value={page} {onchange} />
      <span>/ {pages}</span>
      <button
        class="button round"
        aria-label={messages.nextPage}
        disabled={page === pages}
        onclick={() => turnTo(page + 1)}
      >
        <Icon name="next" />
      </button>
    </div>
  {/if}
  <ol>
    {#each hands as hand, place (skipped + place)}
      <li>
        {#if hand instanceof RecordError}
          <p class="row">
            <span class="number soft">{skipped + place + 1}</span><span class="warning">{errorText(hand)}</span>
          </p>
        {:else}
          <button class="row" onclick={() => onchoose(hand)}>
            <span class="number soft">{skipped + place + 1}</span>
            <TrumpChip order={hand.order} rules={hand.record.rules} />
            <span class="grow lines">
              <strong>{outcomeOf(hand)}</strong>
              {#if hand.result.forfeited_by !== undefined}
                <span class="warning">{t.result.forfeited(nameAt(hand, hand.result.forfeited_by))}</span>
              {:else if hand.banker !== null}
                <span class="soft">{t.table.banker} · {nameAt(hand, hand.banker)}</span>
              {/if}
            </span>
            <span class="soft total">{t.cards.points(hand.result.total)}</span>
          </button>
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    width: 100%;
    max-width: 560px;
    margin-bottom: auto;
    padding: var(--space-4) var(--space-4) var(--space-2);
  }

  h1 {
    overflow-wrap: anywhere;
  }

  .pages {
    justify-content: center;
  }

  input {
    width: 6em;
    text-align: center;
  }

  li {
    border-top: 1px solid var(--line);
  }

  li > .row {
    width: 100%;
    min-height: 52px;
    padding: var(--space-1) 0;
    font-size: var(--font-14);
    text-align: left;
  }

  .number {
    flex: none;
    min-width: 2ch;
    text-align: right;
  }

  .lines {
    display: grid;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .total {
    white-space: nowrap;
  }
</style>
