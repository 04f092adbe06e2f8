<!-- @component Who goes up after three different hands of Finding Friends. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { getGuide } from './context';
  import { SIDES } from './examples';
  import Figures from './Figures.svelte';
  import { words } from './messages';

  const { rules } = $derived(getGuide());
  const { friends } = $derived(words());
</script>

{#each Object.keys(SIDES) as (keyof typeof SIDES)[] as name (name)}
  {const { bankers, total, levels } = SIDES[name]}
  <Figures
    caption={friends.sides[name]((total * rules.decks) / 2)}
    figures={levels.map((level, seat) => ({
      text: level === '2' ? level : `2→${level}`,
      label: seat === 0 ? friends.banker : bankers.includes(seat) ? friends.friend : t.room.numberedSeat(seat + 1),
      marked: level !== '2',
    }))}
  />
{/each}
