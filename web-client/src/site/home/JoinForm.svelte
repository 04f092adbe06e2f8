<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { router } from '../../shared/router.svelte';
  import { roomIdIn, roomPath } from '../../shared/routes';

  let typed = $state('');
  let refused = $state(false);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const id = roomIdIn(typed);
    refused = id === null;
    if (id) router.go(roomPath(id));
  }
</script>

<form class="row wrapping" {onsubmit}>
  <input
    class="input"
    aria-label={t.home.code}
    placeholder={t.home.code}
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    bind:value={typed}
  />
  <button class="button">{t.home.join}</button>
</form>
{#if refused}<p class="warning" role="alert">{t.home.badCode}</p>{/if}

<style>
  input {
    flex: 999 1 10.5em;
  }

  button {
    flex-grow: 1;
  }
</style>
