<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { roomPath, spokenId } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import CopyLink from '../../shared/sharing/CopyLink.svelte';
  import QrCode from '../../shared/sharing/QrCode.svelte';

  let { id }: { id: string } = $props();

  const address = new Address();
  let scanning = $state(false);
</script>

<h2 class="heading">{t.lobby.invite}</h2>
<CopyLink {address} path={roomPath(id)} label={t.lobby.link} />
<div class="row wrapping">
  <p class="grow"><span class="soft">{t.lobby.code}</span> <strong>{spokenId(id)}</strong></p>
  <button class="button small" aria-expanded={scanning} onclick={() => (scanning = !scanning)}>{t.lobby.showQr}</button>
</div>
{#if scanning}<QrCode text={address.of(roomPath(id))} label={t.lobby.qr} />{/if}

<style>
  strong {
    display: block;
    font-size: 1.125rem;
    letter-spacing: 0.06em;
    line-height: 1.2;
    user-select: all;
  }
</style>
