<script lang="ts">
  import type { Group } from '../../protocol';
  import { groupPath } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import CopyLink from '../../shared/sharing/CopyLink.svelte';
  import QrCode from '../../shared/sharing/QrCode.svelte';
  import { groupWords } from './messages';

  let { group }: { group: Group } = $props();

  const address = new Address();
  const path = $derived(groupPath(group.id));
</script>

<p class={{ warning: group.closed }}>{group.closed ? groupWords().closedHelp : groupWords().inviteHelp}</p>
<CopyLink {address} {path} label={groupWords().link} />
<QrCode text={address.of(path)} label={groupWords().qr} />
