<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { roomPath, spokenId } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import LocalOnly from '../../shared/sharing/LocalOnly.svelte';
  import QrCode from '../../shared/sharing/QrCode.svelte';
  import { copyFrom } from '../../shared/ui/copy';
  import Icon from '../../shared/ui/Icon.svelte';

  let { id }: { id: string } = $props();

  const address = new Address();
  const link = $derived(address.of(roomPath(id)));
  let field: HTMLInputElement;
</script>

<div class="invite">
  <div class="grow">
    <h2 class="heading">{t.lobby.invite}</h2>
    <p class="soft">{t.lobby.scanOrSend}</p>
    <p class="code"><span class="soft">{t.lobby.code}</span> <strong>{spokenId(id)}</strong></p>
  </div>
  <QrCode text={link} label={t.lobby.qr} />
</div>
<div class="row">
  <input class="input" readonly aria-label={t.lobby.link} value={link} bind:this={field} />
  <button class="button" disabled={!link} onclick={() => copyFrom(field, t.lobby.copied, t.lobby.copyByHand)}>
    <Icon name="copy" />{t.lobby.copy}
  </button>
</div>
<LocalOnly {address} />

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
    font-size: 20px;
    letter-spacing: 0.08em;
    line-height: 1.2;
    user-select: all;
  }

  .input {
    text-overflow: ellipsis;
  }
</style>
