<!-- @component Who goes up after three different hands of Finding Friends. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { SIDES } from './examples';
  import { words } from './messages';
  import Picture from './Picture.svelte';

  const { friends } = $derived(words());
</script>

{#each Object.keys(SIDES) as (keyof typeof SIDES)[] as name (name)}
  {const { bankers, total, levels } = SIDES[name]}
  <Picture caption={friends.sides[name](total)}>
    {#each levels as level, seat (seat)}
      <p class={{ risen: level !== '2' }}>
        <b>{level === '2' ? level : `2→${level}`}</b>
        {seat === 0 ? friends.banker : bankers.includes(seat) ? friends.friend : t.room.numberedSeat(seat + 1)}
      </p>
    {/each}
  </Picture>
{/each}

<style>
  p {
    width: 44px;
    font-size: 13px;
    text-align: center;
    white-space: nowrap;
  }

  b {
    display: block;
    margin-bottom: var(--space-1);
    border-radius: var(--radius);
    background: var(--felt-dark);
    font-size: 15px;
    line-height: 32px;
  }

  .risen b {
    color: var(--on-accent);
    background: var(--accent);
  }
</style>
