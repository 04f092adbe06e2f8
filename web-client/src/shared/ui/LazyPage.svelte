<!-- @component A page whose code is fetched when first wanted. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import LoadFailed from './LoadFailed.svelte';
  import Page from './Page.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();

  const loading = untrack(() => load());
</script>

{#await loading}
  <Page><p class="soft">{t.common.loading}</p></Page>
{:then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <LoadFailed wholePage />
{/await}
