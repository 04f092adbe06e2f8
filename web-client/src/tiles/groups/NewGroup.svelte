<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { hasCode } from '../../shared/net/api';
  import { withPassphrase } from '../../shared/net/passphrase';
  import { router } from '../../shared/router.svelte';
  import { groupPath } from '../../shared/routes';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import LineForm from '../../shared/ui/LineForm.svelte';
  import { groups } from './api';
  import { groupWords } from './messages';

  let { onclose }: { onclose: () => void } = $props();

  let name = $state('');
  let needsPassphrase = $state(false);

  async function create(typed?: string) {
    try {
      const { id } = await withPassphrase((passphrase) => groups.create({ name, passphrase }), typed);
      router.go(groupPath(id));
    } catch (error) {
      if (needsPassphrase || !hasCode(error, 'bad_passphrase')) throw error;
      needsPassphrase = true;
    }
  }
</script>

<Dialog title={groupWords().newGroup} {onclose}>
  {#if needsPassphrase}
    <p>{groupWords().passphraseHelp}</p>
    <LineForm label={t.home.passphrase} action={groupWords().create} autocomplete="off" submit={create} />
  {:else}
    <p>{groupWords().pitch}</p>
    <LineForm
      label={groupWords().name}
      placeholder={groupWords().nameExample}
      action={groupWords().create}
      bind:text={name}
      submit={() => create()}
    />
  {/if}
</Dialog>
