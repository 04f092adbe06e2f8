<!-- @component Creates a room and goes to it. It asks for the server's passphrase if that is needed, and remembers one that works. -->
<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import type { RoomLink } from '../../protocol';
  import { hasCode } from '../../shared/net/api';
  import { guest } from '../../shared/net/guest.svelte';
  import { router } from '../../shared/router.svelte';
  import { roomPath } from '../../shared/routes';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import LineForm from '../../shared/ui/LineForm.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import { withPassphrase } from '../../shared/net/passphrase';

  type Create = (token: string, passphrase?: string) => Promise<RoomLink>;

  let { busy = $bindable(false) }: { busy?: boolean } = $props();

  /** The request that is waiting for the passphrase. */
  let refused = $state.raw<Create>();

  async function enter(create: Create, typed?: string) {
    const { id } = await withPassphrase((passphrase) => guest.signed((token) => create(token, passphrase)), typed);
    router.go(roomPath(id));
  }

  export async function open(create: Create) {
    if (busy) return;
    busy = true;
    try {
      await enter(create);
    } catch (error) {
      if (hasCode(error, 'bad_passphrase')) refused = create;
      else notice.show(explain(error));
    } finally {
      busy = false;
    }
  }
</script>

{#if refused}
  {const create = $derived(refused)}
  <Dialog title={t.home.passphrase} onclose={() => (refused = undefined)}>
    <p>{t.home.passphraseHelp}</p>
    <!-- A password field would switch a phone's Chinese keyboard off. -->
    <LineForm
      label={t.home.passphrase}
      action={t.home.goOn}
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      submit={(typed) => enter(create, typed)}
    />
  </Dialog>
{/if}
