<!-- @component A room of a daily deal or a tournament: the wait for its people, its table, or that it was closed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Duplicate } from '../../protocol';
  import FormPage from '../../shared/ui/FormPage.svelte';
  import { followDay } from '../daily/day.svelte';
  import { dailyWords } from '../daily/messages';
  import type { Room } from '../room/room.svelte';
  import Strip from '../room/Strip.svelte';
  import WatchButton from '../room/WatchButton.svelte';
  import { ownWatch } from '../room/watching';
  import { awaitedAbsentSeat } from '../table/commentary';
  import Table from '../table/Table.svelte';
  import ContestLink from './ContestLink.svelte';
  import DuplicateResult from './DuplicateResult.svelte';
  import Gathering from './Gathering.svelte';
  import { duplicateWords } from './messages';
  import NextRoundPanel from './NextRoundPanel.svelte';
  import { tableName } from './wording';

  let { room, duplicate, trouble }: { room: Room; duplicate: Duplicate; trouble: string } = $props();

  const words = $derived(duplicateWords());
  const first = untrack(() => ({ room, duplicate }));
  const day = first.duplicate.kind === 'daily' ? followDay(first.room, first.duplicate.date) : undefined;
</script>

{#if room.lineup?.called_off}
  <div class="page-place">
    <FormPage title={words.closed} cards={['S4', 'JK', 'H4']}>
      <p class="soft">{words.closedHelp}</p>
      {#if duplicate.kind === 'round'}
        <NextRoundPanel tournament={duplicate.tournament} round={duplicate.round} />
      {:else}
        <ContestLink {duplicate} />
      {/if}
    </FormPage>
  </div>
{:else if room.info.on_hold && awaitedAbsentSeat(room) !== undefined}
  <div class="page-place"><Gathering {room} {duplicate} {trouble} /></div>
{:else}
  <div class="screen">
    {#if room.view.seat === null && room.inMatch && !ownWatch(room)}
      <aside>
        <Strip text={tableName(duplicate)}><WatchButton {room} /><ContestLink {duplicate} /></Strip>
      </aside>
    {/if}
    <div class="table-place">
      <Table {room} {trouble}>
        {#snippet ending(result)}<DuplicateResult {room} {duplicate} {result} deal={day?.value} />{/snippet}
        {#snippet about()}
          <div class="row wrapping">
            <h2 class="heading grow">{tableName(duplicate)}</h2>
            <ContestLink {duplicate} />
          </div>
          <p class="soft">{words.onlyPoints}</p>
          {#if day && room.inMatch && room.view.seat !== null}
            <p class="soft">{words.mayLeave}</p>
            {#if day.isPast}<p class="warning">{dailyWords().pastDay}</p>{/if}
          {/if}
        {/snippet}
      </Table>
    </div>
  </div>
{/if}

<style>
  .page-place,
  .screen {
    position: absolute;
    inset: 0;
  }

  .screen {
    display: flex;
    flex-direction: column;
  }

  .table-place {
    position: relative;
    flex: 1;
  }
</style>
