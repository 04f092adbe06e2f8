<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { Address } from '../../shared/sharing/address.svelte';
  import { copyFrom } from '../../shared/ui/copy';
  import Icon from '../../shared/ui/Icon.svelte';
  import { words } from './messages';

  let { path }: { path: string } = $props();

  const address = new Address();
  const link = $derived(address.of(path));
  let field: HTMLInputElement;
</script>

<div class="row">
  <input class="input clipped" readonly aria-label={words().link} value={link} bind:this={field} />
  <button class="button" disabled={!link} onclick={() => copyFrom(field, t.lobby.copied, t.lobby.copyByHand)}>
    <Icon name="copy" />{t.lobby.copy}
  </button>
</div>
