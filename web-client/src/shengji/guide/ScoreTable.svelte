<!-- @component What follows from each band of the attackers' totals. -->
<script lang="ts">
  import { signed, topOf } from './facts';
  import { words } from './messages';

  interface Props {
    bands: { from: number; held: boolean; name: string; gain: number }[];
    stride?: number | null;
    /** The heading of the gains. */
    gains: string;
    note: string;
  }

  let { bands, stride, gains, note }: Props = $props();

  const { score } = $derived(words());

  function range(band: Props['bands'][number]): string {
    const top = topOf(bands, band, stride);
    if (top === undefined) return `${band.from}+`;
    return top === band.from ? `${top}` : `${band.from}–${top}`;
  }
</script>

<div>
  <table class="data-table">
    <thead><tr><th>{score.total}</th><th>{score.outcome}</th><th>{gains}</th></tr></thead>
    <tbody>
      {#each bands as band (band.from)}
        <tr class={{ taken: !band.held }}>
          <th scope="row">{range(band)}</th>
          <td>{band.name}</td>
          <td>{signed(band.gain)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if note}<p class="soft">{note}</p>{/if}
</div>

<style>
  table {
    font-size: var(--font-14);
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
