<!-- @component A scrolling page with the top bar. Its content is centred in what is left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/language.svelte';
  import { router } from '../router.svelte';
  import BackToTable from './BackToTable.svelte';
  import ElderSwitch from './ElderSwitch.svelte';
  import Icon from './Icon.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';

  interface Props {
    /** Where the top bar leads back to, if not home. */
    back?: { path: string; name: string };
    tools?: Snippet;
    children: Snippet;
  }

  let { back, tools, children }: Props = $props();
</script>

<div class="page">
  <header class="row wrapping">
    {#if router.route.page !== 'home'}
      <BackToTable>
        <a class="row heading" href={back?.path ?? '/'} onclick={router.link}>
          <Icon name="back" />{back?.name ?? t.common.brand}
        </a>
      </BackToTable>
    {:else}
      <ElderSwitch />
    {/if}

    <LanguageSwitch />
    {@render tools?.()}
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    max-width: 68.75rem;
    min-height: 100%;
    margin: 0 auto;
    padding: env(safe-area-inset-top) max(var(--space-4), env(safe-area-inset-right)) 0
      max(var(--space-4), env(safe-area-inset-left));
  }

  header {
    justify-content: flex-end;
    gap: var(--space-1) 6px;
    min-height: 56px;
    padding: var(--space-1) 0;
  }

  header > :global(:first-child) {
    margin-right: auto;
  }

  a {
    gap: 0;
    min-height: var(--tap);
    margin-left: calc(-1 * var(--space-1));
    font-size: 1.125rem;
    text-decoration: none;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    padding-bottom: max(var(--space-4), env(safe-area-inset-bottom));
  }
</style>
