<script lang="ts">
  import { topOf, type Band, type Facts } from './facts';
  import { words } from './messages';

  let { facts }: { facts: Facts } = $props();

  const { score } = $derived(words());

  function range(band: Band): string {
    const top = topOf(facts, band);
    if (top === undefined) return `${band.from}+`;
    return top === band.from ? `${top}` : `${band.from}–${top}`;
  }
</script>

<div>
  <table class="data-table">
    <thead><tr><th>{score.total}</th><th>{score.outcome}</th><th>{score.levels}</th></tr></thead>
    <tbody>
      {#each facts.bands as band (band.from)}
        <tr class={{ taken: !band.held }}>
          <th scope="row">{range(band)}</th>
          <td>{band.held ? score.held : score.taken}</td>
          <td>{band.rise ? `+${band.rise}` : '0'}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if facts.stride}<p class="soft">{score.beyond(facts.stride)}</p>{/if}
</div>

<style>
  table {
    font-size: 14px;
    text-align: left;
  }

  td {
    white-space: normal;
  }

  tr > :last-child {
    text-align: right;
  }

  .taken {
    background: var(--well);
  }

  p {
    padding: var(--space-2) 6px 0;
  }
</style>
