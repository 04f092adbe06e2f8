<!-- @component A meadow with a sheep for each member who has won today. -->
<script lang="ts">
  import type { GroupMember } from '../../protocol';
  import { guest } from '../../shared/net/guest.svelte';
  import { groupWords } from './messages';
  import Sheep from './Sheep.svelte';

  const PUZZLES_A_DAY = 3;

  /** Past the first `named`, the sheep stand small in the distance, and only a screen reader gets their names. */
  let { members, named = Infinity }: { members: GroupMember[]; named?: number } = $props();

  const isOwn = ({ player }: GroupMember) => player === guest.current?.id;
  const winners = $derived(
    members.filter(({ wins }) => wins).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)) || b.wins - a.wins),
  );
</script>

{#snippet sheep(member: GroupMember, look: string)}
  {const crowned = $derived(member.wins === PUZZLES_A_DAY)}
  <li title={member.name}>
    <span class="picture"><Sheep seed={member.player} {crowned} /></span>
    <bdi class={[look, { own: isOwn(member) }]}>{member.name}</bdi>
    {#if crowned}<span class="spoken-only">{groupWords().allThree}</span>{/if}
  </li>
{/snippet}

<div class="meadow">
  {#if winners.length > named}
    <ul class="far">
      {#each winners.slice(named) as member (member.player)}{@render sheep(member, 'spoken-only')}{/each}
    </ul>
  {/if}
  {#if winners.length}
    <ul class="near" aria-label={groupWords().flock}>
      {#each winners.slice(0, named) as member (member.player)}{@render sheep(member, 'name clipped')}{/each}
    </ul>
  {:else}
    <p class="row"><span class="picture absent"><Sheep seed="" /></span>{groupWords().noSheep}</p>
  {/if}
</div>

<style>
  .meadow {
    padding: var(--space-3) var(--space-2);
    color: var(--ink);
    /* Two hills, above the grass. */
    background:
      radial-gradient(70% 46px at 22% 56px, #a9d77f 98%, transparent) 0 0 / 100% 41px no-repeat,
      radial-gradient(60% 52px at 85% 58px, #94cb72 98%, transparent) 0 0 / 100% 40px no-repeat,
      linear-gradient(#cdebf3, #e6f5ee 40px, #a9d77f 40px, #9ad074);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
  }

  .near {
    row-gap: var(--space-1);
  }

  .near li {
    flex: 1 0 25%;
    min-width: 0;
    max-width: 40%;
    padding: 0 2px;
  }

  :global(.elder) .near li {
    flex-basis: 33%;
  }

  .picture {
    font-size: 56px;
    animation: arrive 450ms ease-out;
  }

  .far {
    padding: var(--space-2) var(--space-1) var(--space-3);
  }

  .far .picture {
    margin: 0 -2px -7px;
    font-size: 26px;
  }

  .name {
    max-width: 100%;
    padding: 0 6px;
    border-radius: 999px;
    background: rgba(255, 250, 240, 0.85);
    font-size: var(--font-12);
    font-weight: 600;
  }

  .name.own {
    color: var(--paper);
    background: var(--felt);
  }

  p {
    justify-content: center;
    padding: 0 var(--space-2);
    font-size: var(--font-14);
    font-weight: 600;
    text-align: left;
  }

  .absent {
    opacity: 0.55;
  }

  @keyframes arrive {
    from {
      transform: translateY(-0.2em) scale(0.6);
    }
  }
</style>
