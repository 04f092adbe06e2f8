<!-- @component Warns of a link that friends can't open. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Address } from './address.svelte';

  let { address }: { address: Address } = $props();
</script>

{#if address.server && address.invitation.localOnly}
  <p class="warning">
    {address.server.container ? t.lobby.localOnlyInContainer : t.lobby.localOnly}
    <code>{address.server.container ? 'PAIZHUO_PUBLIC_URL' : '--listen 0.0.0.0:8080'}</code>
  </p>
{/if}

<style>
  code {
    display: inline-block;
    font-size: var(--font-13);
    word-break: break-word;
  }
</style>
