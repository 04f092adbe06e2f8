<!-- @component A button that repeats what failed. What failed for want of a network is also repeated when that is back. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { hasCode } from '../net/api';

  let { failure, look, onretry }: { failure?: unknown; look?: 'primary' | 'small'; onretry: () => void } = $props();
</script>

<svelte:window ononline={() => hasCode(failure, 'offline') && onretry()} />

<button class={['button', look]} onclick={onretry}>{t.room.tryAgain}</button>
