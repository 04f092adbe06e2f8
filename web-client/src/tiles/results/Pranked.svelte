<script lang="ts">
  import type { DealtPuzzle } from '../../protocol';
  import { words } from '../messages';
  import smirk from './smirk.svg';

  let { puzzle }: { puzzle: DealtPuzzle } = $props();
</script>

<img src={smirk} alt="" width="88" height="88" />
<p>{puzzle.no_power_ups ? words().prankedHelp : words().prankedWithPowerUps}</p>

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
