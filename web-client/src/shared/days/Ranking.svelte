<!-- @component A day's ranking, on paper. In a dialog, the player's own row stays in sight. -->
<script lang="ts" generics="Row extends { rank: number; name: string }">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/language.svelte';

  interface Props {
    label: string;
    /** The names of the columns that `cells` fills. */
    heads: string[];
    rows: Row[];
    isOwn: (row: Row) => boolean;
    cells: Snippet<[Row]>;
  }

  let { label, heads, rows, isOwn, cells }: Props = $props();
</script>

<table class="data-table" aria-label={label}>
  <thead>
    <tr>
      <th aria-label={t.days.rank}>#</th>
      <th class="name">{t.days.name}</th>
      {#each heads as head (head)}<th>{head}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, place (place)}
      <tr aria-current={isOwn(row)}>
        <td><span class="rank" data-rank={row.rank}>{row.rank}</span></td>
        <td class="name">
          <div class="row wrapping">
            <bdi class="two-lines">{row.name}</bdi>
            {#if isOwn(row)}<small>{t.days.you}</small>{/if}
          </div>
        </td>
        {@render cells(row)}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  thead {
    line-height: 1.1;
    white-space: normal;
    word-break: keep-all;
    overflow-wrap: normal;
  }

  .data-table .name {
    width: 100%;
    max-width: 0;
    line-height: 1.2;
    text-align: left;
    white-space: normal;
  }

  :global([role='dialog']) [aria-current='true'] {
    position: sticky;
    bottom: 0;
  }

  [aria-current='true'] {
    background: var(--accent-light);
    font-weight: 700;
  }

  small {
    flex: none;
    padding: 0 6px;
    border-radius: 999px;
    color: var(--paper);
    background: var(--felt);
    font-size: var(--font-12);
  }

  .rank {
    display: block;
    min-width: 1.85em;
    border-radius: 1em;
    font-size: var(--font-13);
    font-weight: 700;
    line-height: 1.85;
    text-align: center;
  }

  [data-rank='1'] {
    background: #eab028;
  }

  [data-rank='2'] {
    background: #cdd1d3;
  }

  [data-rank='3'] {
    background: #dfa877;
  }
</style>
