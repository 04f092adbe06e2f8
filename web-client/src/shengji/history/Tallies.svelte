<!-- @component Counts of hands won, each with its share. -->
<script lang="ts">
  import type { PartnerTally } from '../../protocol';
  import { words } from './record-messages';

  let { heading, rows }: { heading: string; rows: PartnerTally[] } = $props();
</script>

<table class="data-table">
  <thead>
    <tr><th scope="col" class="name">{heading}</th><th scope="col" colspan="2">{words().won}</th></tr>
  </thead>
  <tbody>
    {#each rows as { name, won, played }, place (place)}
      <tr>
        <th scope="row" class="name"><bdi class="two-lines">{name}</bdi></th>
        <td class="soft">{words().outOf(won, played)}</td>
        <td class="share">{played ? `${Math.round((100 * won) / played)}%` : '–'}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .name {
    width: 100%;
    padding-left: 0;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  .share {
    min-width: 3.2em;
    padding-right: 0;
    color: var(--accent-light);
    font-weight: 700;
  }

  thead th:last-child {
    padding-right: 0;
  }
</style>
