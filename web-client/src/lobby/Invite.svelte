<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { api } from '../net/api';
  import type { ServerInfo } from '../protocol';
  import { roomPath, spokenId } from '../routes';
  import Icon from '../ui/Icon.svelte';
  import { notice } from '../ui/notice.svelte';
  import { invitationFrom } from './invitation';
  import QrCode from './QrCode.svelte';

  let { id }: { id: string } = $props();

  // Undefined until the server has answered; null if it couldn't.
  let server = $state.raw<ServerInfo | null>();
  api.server().then(
    (info) => (server = info),
    () => (server = null),
  );

  const invitation = $derived(invitationFrom(location.origin, server ?? null));
  const link = $derived(server === undefined ? '' : invitation.origin + roomPath(id));
  let field: HTMLInputElement;

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      notice.show(t.lobby.copied);
    } catch {
      // Plain http and chat apps' browsers have no clipboard API.
      field.focus();
      field.setSelectionRange(0, link.length);
      notice.show(document.execCommand('copy') ? t.lobby.copied : t.lobby.copyByHand);
    }
  }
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
  <button class="button" disabled={!link} onclick={copy}><Icon name="copy" />{t.lobby.copy}</button>
</div>
{#if server && invitation.localOnly}
  <p class="warning">
    {server.container ? t.lobby.localOnlyInContainer : t.lobby.localOnly}
    <code>{server.container ? 'PAIZHUO_PUBLIC_URL' : '--listen 0.0.0.0:8080'}</code>
  </p>
{/if}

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

  code {
    font-size: 13px;
    white-space: nowrap;
  }
</style>
