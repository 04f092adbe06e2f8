<!-- @component My pair code as a QR code, a link and letters, and a field for someone else's. -->
<script lang="ts">
  import { tournamentPath } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import CopyLink from '../../shared/sharing/CopyLink.svelte';
  import QrCode from '../../shared/sharing/QrCode.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import LineForm from '../../shared/ui/LineForm.svelte';
  import { tournaments } from './api';
  import type { Feed } from './feed.svelte';
  import { words } from './messages';

  let { feed, code, onclose }: { feed: Feed; code: string; onclose: () => void } = $props();

  const address = new Address();
  const path = $derived(`${tournamentPath(feed.id)}?pair=${code}`);

  async function submit(pair: string) {
    await tournaments.enter(feed.id, { pair });
    await feed.refresh();
  }
</script>

<Dialog title={words().choosePartner} {onclose}>
  <p class="soft">{words().partnerHelp}</p>
  <QrCode text={address.of(path)} label={words().pairQr} />
  <p class="code"><span class="soft">{words().ownCode}</span> <strong>{code}</strong></p>
  <CopyLink {address} {path} label={words().pairLink} />
  <p class="soft">{words().orTheirs}</p>
  <LineForm
    label={words().partnersCode}
    action={words().pairUp}
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    required
    focused={false}
    {submit}
  />
</Dialog>

<style>
  .code {
    text-align: center;
  }

  strong {
    font-size: 1.375rem;
    letter-spacing: 0.08em;
    user-select: all;
  }
</style>
