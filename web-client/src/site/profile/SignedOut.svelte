<!-- @component Tells the user that this browser has been signed out, and offers recovery. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { guest } from '../../shared/net/guest.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import RecoverForm from '../../shared/ui/RecoverForm.svelte';

  let { onrecovered }: { onrecovered: () => void } = $props();

  let recovering = $state(false);
  const onclose = () => (guest.signedOut = false);
</script>

<Dialog title={t.home.signedOut} {onclose}>
  {#if recovering}
    <RecoverForm {onrecovered} />
  {:else}
    <p>{t.home.signedOutHelp}</p>
    <button class="button primary" onclick={() => (recovering = true)}>{t.home.haveCode}</button>
    <button class="button" onclick={onclose}>{t.home.goOnAsNew}</button>
  {/if}
</Dialog>
