<script lang="ts">
  import { explain, t } from '../i18n/language.svelte';
  import { guest } from '../net/guest.svelte';

  let { action, focused = true, onnamed }: { action: string; focused?: boolean; onnamed: () => void } = $props();

  let name = $state(guest.named ? (guest.current?.name ?? '') : '');
  let failure = $state.raw<unknown>(null);
  let busy = $state(false);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    try {
      await guest.setName(name);
      onnamed();
    } catch (error) {
      failure = error;
    } finally {
      busy = false;
    }
  }
</script>

<form class="stack" {onsubmit}>
  <input
    class="input"
    aria-label={t.common.yourName}
    placeholder={t.common.yourName}
    autocomplete="nickname"
    enterkeyhint="go"
    bind:value={name}
    {@attach (input) => (focused ? input.focus() : undefined)}
  />
  {#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}
  <button class="button primary" disabled={busy}>{action}</button>
</form>
