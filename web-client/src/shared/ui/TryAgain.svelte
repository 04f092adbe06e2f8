<!-- @component A button to retry what failed. A network failure is also retried when the network returns. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { hasCode } from '../net/api';

  let { failure, look, onretry }: { failure?: unknown; look?: 'primary' | 'small'; onretry: () => void } = $props();
</script>

<svelte:window ononline={() => hasCode(failure, 'offline') && onretry()} />

<button class={['button', look]} onclick={onretry}>{t.room.tryAgain}</button>
