<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Challenge from './Challenge.svelte';
  import smirk from './smirk.svg';

  let { id }: { id: string } = $props();
</script>

<img src={smirk} alt="" width="88" height="88" />
<p>{t.tiles.prankedHelp}</p>
<Challenge {id} label={t.tiles.revenge} />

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
