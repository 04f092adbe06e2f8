<!-- @component The choice of seat, and the buttons to share or download the hand. -->
<script lang="ts">
  import type { Seat } from '../../protocol';
  import { router } from '../../shared/router.svelte';
  import { replayPath } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import CopyLink from '../../shared/sharing/CopyLink.svelte';
  import ShareResult from '../../shared/sharing/ShareResult.svelte';
  import Choice from '../../shared/ui/Choice.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import LanguageSwitch from '../../shared/ui/LanguageSwitch.svelte';
  import DayLink from '../duplicate/DayLink.svelte';
  import { seatName } from '../room/room.svelte';
  import { seatsOf } from '../rules/seats';
  import { queryOf, type Moment } from './address';
  import { gameName, nameAt } from './captions';
  import { download } from './files/download';
  import type { Replay } from './frames';
  import { words } from './messages';

  interface Props {
    replay: Replay;
    id: string | undefined;
    moment: Moment;
    onseat: (seat: Seat) => void;
  }

  let { replay, id, moment, onseat }: Props = $props();

  const seats = $derived(replay.record.names.length);
  const path = $derived(id && replayPath(id, queryOf(moment)));
  const address = new Address();

  async function describe() {
    const { record, number, order, result } = replay;
    const names = seatsOf(seats).map((seat) => nameAt(replay, seat));
    const hand = {
      game: gameName(record.game),
      number,
      rules: record.rules,
      order,
      names,
      result,
      path,
    };
    return (await import('../picture/hand')).handPicture(hand);
  }
</script>

<div class="seats">
  <Choice
    label={words().seat}
    value={moment.seat}
    values={seatsOf(seats)}
    name={(seat) => (seats === 4 ? seatName(seat, seats) : String(seat + 1))}
    onchoose={onseat}
  />
</div>
{#if !replay.record.duplicate}
  <ShareResult {describe} />
{:else if path}
  <CopyLink {address} {path} label={words().link} />
{/if}
<div class="row options">
  <button class="button small" onclick={() => download(replay)}><Icon name="download" />{words().download}</button>
  {#if id && replay.record.day}<DayLink day={replay.record.day} />{/if}
  {#if id}
    <a class="button small" href={replayPath()} onclick={router.link}><Icon name="eject" />{words().file.title}</a>
  {/if}
  <LanguageSwitch />
</div>
<p class="soft">{words().mayNotSave}</p>

<style>
  .seats :global(.choice) {
    flex-wrap: wrap;
  }

  .seats :global(.grow) {
    flex-basis: auto;
  }

  .options {
    flex-wrap: wrap;
  }
</style>
