<!-- @component Where each team or seat stands after the hand, and who banks next. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { HandResult } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import Names from '../../shared/ui/Names.svelte';
  import LevelChip from '../cards/LevelChip.svelte';
  import { hookOf } from '../history/wording';
  import type { Room } from '../room/room.svelte';
  import { rankLabel } from '../rules/cards';
  import { membersOf, teamOf } from '../rules/seats';
  import { findsFriends } from '../rules/sides';
  import SideList from './SideList.svelte';

  let { room, result }: { room: Room; result: HandResult } = $props();

  const ours = $derived(teamOf(room.playedSeat ?? 0));
  const names = $derived(result.levels.map((_, seat) => room.playedBy(seat)));
  const bySeat = $derived(findsFriends(room.match.rules) || result.levels.length > 4);
</script>

{#snippet nextBanker()}
  <Icon name="crown" /><span class="two-lines">{t.result.nextBanker(room.nameAt(result.next_banker))}</span>
{/snippet}

{#if bySeat}
  <SideList {result} rules={room.match.rules} banker={room.view.banker} nameAt={(seat) => room.playedBy(seat)} />
  {#if !room.view.winners}<p class="row soft">{@render nextBanker()}</p>{/if}
{:else}
  <ul>
    {#each [ours, 1 - ours] as team (team)}
      <li class="row">
        <span class="grow">
          <Names names={membersOf(team, result.levels.length).map((seat) => room.playedBy(seat))} />
        </span>
        {#if result.rise && team === teamOf(result.next_banker)}<span class="rise">
            {t.result.rise(result.rise)}
          </span>{/if}
        <LevelChip {team} level={rankLabel(result.levels[team] ?? room.view.level)} />
      </li>
    {/each}
    {#if !room.view.winners}<li class="row soft">{@render nextBanker()}</li>{/if}
  </ul>
{/if}
{#if result.hooked}<p class="warning">{hookOf({ ...result, names, level: room.view.level })}</p>{/if}

<style>
  ul {
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    background: var(--well);
    font-size: var(--font-15);
  }

  li {
    min-height: clamp(32px, 5vh, 42px);
    padding: 0.15em 0;
    line-height: 1.25;
  }

  p {
    justify-content: center;
    text-align: center;
    line-height: 1.2;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .rise {
    flex: none;
    padding: 0 var(--space-2);
    border-radius: 999px;
    color: var(--on-accent);
    background: var(--accent);
    font-size: var(--font-13);
    font-weight: 700;
  }
</style>
