<!-- @component Shown when a lazily loaded script couldn't be fetched. A browser may not retry that until a reload. -->
<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import { api, offline } from '../net/api';
  import ErrorPage from './ErrorPage.svelte';
  import { notice } from './notice.svelte';
  import TryAgain from './TryAgain.svelte';

  let { wholePage = false }: { wholePage?: boolean } = $props();

  /** Reloading with no server in reach would leave nothing but the browser's own error page. */
  async function reload() {
    try {
      await api.server();
      location.reload();
    } catch (error) {
      notice.show(explain(error));
    }
  }
</script>

{#if wholePage}
  <ErrorPage title={t.common.brand} text={t.refusals.offline} failure={offline()} onretry={reload} />
{:else}
  <p class="warning" role="alert">{t.refusals.offline}</p>
  <TryAgain onretry={reload} />
{/if}
