<!-- @component Making and replacing my recovery code. -->
<script lang="ts">
  import { explain } from '../../i18n/language.svelte';
  import type { RecoveryStatus } from '../../protocol';
  import { api, hasCode } from '../../shared/net/api';
  import { guest } from '../../shared/net/guest.svelte';
  import { Remote } from '../../shared/net/remote.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import { notice } from '../../shared/ui/notice.svelte';
  import Switch from '../../shared/ui/Switch.svelte';
  import TryAgain from '../../shared/ui/TryAgain.svelte';
  import { words } from './messages';
  import ShownCode from './ShownCode.svelte';

  const status = new Remote<RecoveryStatus>();
  const load = () => status.load(guest.signed(api.recovery));
  void load();

  let code = $state('');
  let replacing = $state(false);
  let signOut = $state(false);
  let busy = $state(false);
  /** Whether a request for a new code got no answer. The server may have made one, which cancels the old code. */
  let unanswered = $state(false);

  async function make() {
    busy = true;
    try {
      code = (await guest.signed((token) => api.newRecoveryCode(token, { sign_out_others: signOut }))).code;
      replacing = signOut = unanswered = false;
    } catch (error) {
      notice.show(explain(error));
      if (hasCode(error, 'offline') || hasCode(error, 'unavailable')) {
        code = '';
        replacing = false;
        unanswered = true;
      }
    } finally {
      busy = false;
    }
  }
</script>

{#if code}<ShownCode {code} />{/if}
{#if unanswered}
  <p class="warning" role="alert">{words().unanswered}</p>
  <button class="button primary" disabled={busy} onclick={make}>{words().makeNew}</button>
{:else if code || status.value?.exists}
  {#if !code}<p>{words().hasCode}</p>{/if}
  <button class="button" onclick={() => (replacing = true)}><Icon name="restart" />{words().replace}</button>
{:else if status.failure}
  <p class="warning" role="alert">{explain(status.failure)}</p>
  <TryAgain failure={status.failure} onretry={load} />
{:else}
  <button class="button primary" disabled={busy || !status.value} onclick={make}>
    <Icon name="key" />{words().get}
  </button>
{/if}

{#if replacing}
  <Dialog title={words().replace} onclose={() => (replacing = signOut = false)}>
    <p>{words().replaceHelp}</p>
    <Switch label={words().signOut} on={signOut} onchoose={(on) => (signOut = on)} />
    <button class="button primary" disabled={busy} onclick={make}>{words().makeNew}</button>
  </Dialog>
{/if}
