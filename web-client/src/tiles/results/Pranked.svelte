<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { DealtPuzzle } from '../../protocol';
  import Challenge from './Challenge.svelte';
  import smirk from './smirk.svg';

  let { puzzle }: { puzzle: DealtPuzzle } = $props();
</script>

<img src={smirk} alt="" width="88" height="88" />
<p>{puzzle.no_power_ups ? t.tiles.prankedHelp : t.tiles.prankedWithPowerUps}</p>
<Challenge id={puzzle.id} label={t.tiles.revenge} />

<style>
  img {
    align-self: center;
    animation: chuckle 160ms 6 alternate;
  }

  @keyframes chuckle {
    to {
      transform: rotate(-10deg) scale(1.08);
    }
  }
</style>
