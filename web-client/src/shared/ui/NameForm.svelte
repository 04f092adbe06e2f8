<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { guest } from '../net/guest.svelte';
  import LineForm from './LineForm.svelte';

  let { action, focused = true, onnamed }: { action: string; focused?: boolean; onnamed: () => void } = $props();

  let text = $state(guest.named ? (guest.current?.name ?? '') : '');

  async function submit(name: string) {
    await guest.setName(name);
    onnamed();
  }
</script>

<LineForm label={t.common.yourName} autocomplete="nickname" bind:text {action} {focused} {submit} />
