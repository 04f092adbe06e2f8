<!-- @component Creates a room and goes to it. It asks for the server's passphrase if that is needed. -->
<script lang="ts">
  import { explain, t } from '../i18n/language.svelte';
  import { hasCode } from '../shared/net/api';
  import { guest } from '../shared/net/guest.svelte';
  import { router } from '../shared/router.svelte';
  import { roomPath } from '../shared/routes';
  import Dialog from '../shared/ui/Dialog.svelte';
  import LineForm from '../shared/ui/LineForm.svelte';
  import { notice } from '../shared/ui/notice.svelte';
  import { quickGame } from '../shengji/room/recent-rooms';
  import { quickChoice, type HostChoice } from '../shengji/settings/choice';
  import { createRoom } from '../shengji/settings/hosting';

  let { choice, busy = $bindable(false) }: { choice: HostChoice; busy?: boolean } = $props();

  let needsPassphrase = $state(false);
  let quick = false;

  async function create(passphrase?: string) {
    const { id } = await guest.signed((token) => createRoom(token, quick ? quickChoice(choice) : choice, passphrase));
    if (quick) quickGame.set(id);
    router.go(roomPath(id));
  }

  export async function open(options: { quick: boolean }) {
    if (busy) return;
    quick = options.quick;
    busy = true;
    try {
      await create();
    } catch (error) {
      if (hasCode(error, 'bad_passphrase')) needsPassphrase = true;
      else notice.show(explain(error));
    } finally {
      busy = false;
    }
  }
</script>

{#if needsPassphrase}
  <Dialog title={t.home.passphrase} onclose={() => (needsPassphrase = false)}>
    <p>{t.home.passphraseHelp}</p>
    <!-- A password field would switch a phone's Chinese keyboard off. -->
    <LineForm
      label={t.home.passphrase}
      action={t.home.goOn}
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      submit={create}
    />
  </Dialog>
{/if}
