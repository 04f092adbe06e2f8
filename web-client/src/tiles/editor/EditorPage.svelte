<!-- @component Asks the server for its limits, and opens the editor. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { Remote } from '../../shared/net/remote.svelte';
  import { TILES_PATH } from '../../shared/routes';
  import Page from '../../shared/ui/Page.svelte';
  import Failure from '../Failure.svelte';
  import { words } from '../messages';
  import { custom } from './api';
  import { Editing } from './editing.svelte';
  import Editor from './Editor.svelte';

  const editing = new Remote<Editing>();
  const load = () => void editing.load(custom.limits().then((limits) => new Editing(limits)));
  load();
</script>

{#if editing.value}
  <Editor editing={editing.value} />
{:else}
  <Page back={{ path: TILES_PATH, name: words().title }}>
    {#if editing.failure}
      <Failure failure={editing.failure} onretry={load} />
    {:else}
      <p class="soft" role="status">{t.common.loading}</p>
    {/if}
  </Page>
{/if}
