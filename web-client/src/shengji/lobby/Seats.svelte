<!-- @component The seats around a table. The ring doesn't turn with the viewer, so a change of seat is visible.
Large text has no room on a ring, so the seats are then listed, team by team. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import { ringOf } from '../board/ring';
  import SeatRing from '../board/SeatRing.svelte';
  import type { Room } from '../room/room.svelte';
  import { membersOf, seatsOf } from '../rules/seats';
  import { isSolo } from '../rules/solo';
  import LobbySeat from './LobbySeat.svelte';

  let { room }: { room: Room } = $props();

  /** While the host is exchanging two seats: those picked so far. */
  let picked = $state.raw<Seat[] | null>(null);

  const count = $derived(room.info.seats.length);
  const compact = $derived(count > 4 && !isTextLarge());
  const hasTeams = $derived(room.info.rules.teams === 'fixed');
  const groups = $derived(hasTeams ? [membersOf(0, count), membersOf(1, count)] : [seatsOf(count)]);
  const canStand = $derived(compact && room.view.seat !== null);
  const canArrange = $derived(room.isHost && room.info.seats.filter(Boolean).length > 1);
  const teams = $derived.by(() => {
    if (isSolo(room.info.rules)) return t.lobby.solo;
    if (!hasTeams) return t.lobby.noTeams;
    return compact ? t.lobby.alternate : t.lobby.partners;
  });

  function pick(seat: Seat) {
    const [first] = picked ?? [];
    if (first === undefined || first === seat) return void (picked = first === seat ? [] : [seat]);
    picked = null;
    void room.act({ type: 'swap_seats', seats: [first, seat] });
  }

  async function shuffle() {
    picked = null;
    if ((await room.act({ type: 'shuffle_seats' })).type === 'ack') notice.show(t.lobby.shuffled);
  }
</script>

{#snippet place(seat: Seat)}
  <LobbySeat
    {room}
    {seat}
    {compact}
    picking={room.isHost && picked ? { picked: picked.includes(seat), pick: () => pick(seat) } : null}
  />
{/snippet}

{#if isTextLarge()}
  <div class="list panel">
    <h1 class="heading">{t.lobby.games[room.info.game]}</h1>
    {#if picked || !hasTeams}<p class="soft">{picked ? t.lobby.pickTwo : teams}</p>{/if}
    {#each groups as seats, team (team)}
      {#if hasTeams}<h2 class="soft">{t.lobby.teams[team]}</h2>{/if}
      <ul>
        {#each seats as seat (seat)}<li class="row wrapping">{@render place(seat)}</li>{/each}
      </ul>
    {/each}
  </div>
{:else}
  <div class={['seats', { compact }]}>
    <SeatRing ring={ringOf(count, null)}>
      {#snippet seat(seat, side)}
        <div class={['seat', { end: !compact && (side === 'top' || side === 'bottom') }]}>
          {@render place(seat)}
        </div>
      {/snippet}
      <div class="table">
        <h1 class="heading">{t.lobby.games[room.info.game]}</h1>
        <p class="soft">{picked ? t.lobby.pickTwo : teams}</p>
      </div>
    </SeatRing>
  </div>
{/if}
{#if canStand || canArrange}
  <div class={['row options', { crowded: canStand && canArrange }]}>
    {#if canStand}<button class="button small" onclick={() => room.act({ type: 'stand' })}>{t.lobby.stand}</button>{/if}
    {#if canArrange}
      <button class="button small" onclick={() => (picked = picked ? null : [])}>
        <Icon name="swap" />{picked ? t.common.cancel : t.lobby.swap}
      </button>
      <button class="button small" onclick={shuffle}><Icon name="shuffle" />{t.lobby.shuffle}</button>
    {/if}
  </div>
{/if}

<style>
  .list {
    --avatar: 44px;
    padding: var(--space-3);
  }

  .list > h1,
  .list > p {
    margin-bottom: var(--space-1);
    text-align: center;
  }

  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  h2::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line);
  }

  li {
    justify-content: flex-end;
    padding: var(--space-1) 0;
  }

  li > :global(:is(.about, .free)) {
    flex: 1 1 6em;
    text-align: left;
  }

  .seats {
    --avatar: 48px;
    --ring-rows: auto auto auto;
    --ring-columns: 92px minmax(0, 1fr) 92px;
    --ring-gap: var(--space-3) var(--space-1);
  }

  .seat {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    width: 100%;
    min-width: 0;
    text-align: center;
  }

  .seat:not(.end) > :global(.button) {
    padding-inline: var(--space-2);
  }

  .compact {
    --avatar: 38px;
    --ring-columns: 86px minmax(0, 1fr) 86px;
    --ring-gap: 6px var(--space-1);
  }

  .compact .seat {
    position: relative;
    gap: 0;
    width: 86px;
    padding-bottom: var(--space-1);
  }

  .compact .seat > :global(.button) {
    position: absolute;
    top: 0;
    left: calc(50% + var(--avatar) / 2 - 2px);
    width: 28px;
    min-height: 28px;
    padding: 0;
  }

  .options {
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
  }

  /* Three buttons fit one line of a small phone only without their icons. */
  @media (max-width: 400px) {
    .crowded .button {
      padding: 0 10px;
    }

    .crowded :global(svg) {
      display: none;
    }
  }

  .end {
    flex-direction: row;
    gap: var(--space-3);
  }

  /* A long name would push its avatar away from the seat. */
  .end > :global(.about) {
    max-width: 11em;
  }

  .compact .seat :global(.name) {
    font-size: var(--font-14);
  }

  .table {
    display: flex;
    flex-direction: column;
    justify-content: center;
    width: 94%;
    max-width: min(260px, 30vh);
    aspect-ratio: 1.15;
    padding: var(--space-3);
    border: 7px solid #5d3a1e;
    border-radius: 26%;
    background: radial-gradient(#2a8565, var(--felt));
    box-shadow:
      inset 0 0 0 1px var(--accent-dark),
      inset 0 4px 16px rgba(0, 0, 0, 0.45),
      0 -1px 0 #94673c,
      0 10px 24px rgba(0, 0, 0, 0.4);
    text-align: center;
  }

  h1 {
    color: var(--accent-light);
  }

  p {
    font-size: var(--font-12);
    line-height: 1.25;
  }

  @media (min-width: 900px) and (min-height: 700px) {
    .seats {
      --avatar: 64px;
      --ring-columns: 130px minmax(0, 1fr) 130px;
    }

    .compact .seat {
      width: 130px;
      padding-block: 0 var(--space-4);
    }

    h1 {
      font-size: 1.75rem;
    }
  }
</style>
