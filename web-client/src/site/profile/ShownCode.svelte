<!-- @component A new recovery code, to scan, copy or save. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { PROFILE_PATH } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import QrCode from '../../shared/sharing/QrCode.svelte';
  import { copyFrom } from '../../shared/ui/copy';
  import Icon from '../../shared/ui/Icon.svelte';
  import { words } from './messages';

  let { code }: { code: string } = $props();

  const address = new Address();
  const page = $derived(address.of(PROFILE_PATH));
  const note = $derived(`${t.common.brand} · ${t.home.recoveryCode}\n\n${code}\n\n${page}\n`);
  let field: HTMLInputElement;
</script>

<input class="input" readonly aria-label={t.home.recoveryCode} value={code} bind:this={field} />
<div class="row">
  <!-- A URL's fragment reaches no server and no log. The URL is shown only as a QR code, never as a link. -->
  <QrCode text={page && `${page}#${code}`} label={words().qr} />
  <div class="stack grow">
    <button class="button small" onclick={() => copyFrom(field, words().copied, words().copyByHand)}>
      <Icon name="copy" />{words().copy}
    </button>
    <a
      class="button small"
      download="paizhuo-recovery.txt"
      href="data:text/plain;charset=utf-8,{encodeURIComponent(note)}"
    >
      <Icon name="download" />{words().saveFile}
    </a>
  </div>
</div>
<p class="soft">{words().mayNotSave}</p>
<p class="warning">{words().keepSecret}</p>

<style>
  input {
    padding: 0;
    font-family: ui-monospace, Menlo, Consolas, monospace;
    font-weight: 700;
    text-align: center;
  }

  .row {
    gap: var(--space-4);
  }
</style>
