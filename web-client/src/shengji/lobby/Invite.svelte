<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { roomPath, spokenId } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import CopyLink from '../../shared/sharing/CopyLink.svelte';
  import QrCode from '../../shared/sharing/QrCode.svelte';

  let { id }: { id: string } = $props();

  const address = new Address();
</script>

<div class="invite">
  <div class="grow">
    <h2 class="heading">{t.lobby.invite}</h2>
    <p class="soft">{t.lobby.scanOrSend}</p>
    <p class="code"><span class="soft">{t.lobby.code}</span> <strong>{spokenId(id)}</strong></p>
  </div>
  <QrCode text={address.of(roomPath(id))} label={t.lobby.qr} />
</div>
<CopyLink {address} path={roomPath(id)} label={t.lobby.link} />

<style>
  .invite {
    display: flex;
    gap: var(--space-3);
  }

  .code {
    margin-top: var(--space-2);
  }

  strong {
    display: block;
    font-size: 1.25rem;
    letter-spacing: 0.08em;
    line-height: 1.2;
    user-select: all;
  }
</style>
