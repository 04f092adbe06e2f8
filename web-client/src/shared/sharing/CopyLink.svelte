<!-- @component The link to a page, with a button that copies it. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { copyFrom } from '../ui/copy';
  import Icon from '../ui/Icon.svelte';
  import type { Address } from './address.svelte';
  import LocalOnly from './LocalOnly.svelte';

  let { address, path, label }: { address: Address; path: string; label: string } = $props();

  const link = $derived(address.of(path));
  let field: HTMLInputElement;
</script>

<div class="row wrapping">
  <input class="input" readonly aria-label={label} value={link} bind:this={field} />
  <button class="button" disabled={!link} onclick={() => copyFrom(field, t.lobby.copied, t.lobby.copyByHand)}>
    <Icon name="copy" />{t.lobby.copy}
  </button>
</div>
<LocalOnly {address} />

<style>
  input {
    flex: 999 1 7em;
    text-overflow: ellipsis;
  }

  button {
    flex-grow: 1;
  }
</style>
