<!-- @component What a group's link shows to someone who isn't in it. -->
<script lang="ts">
  import { explain, t } from '../../i18n/language.svelte';
  import type { Group } from '../../protocol';
  import { guest } from '../../shared/net/guest.svelte';
  import { router } from '../../shared/router.svelte';
  import { TILES_PATH } from '../../shared/routes';
  import ElderSwitch from '../../shared/ui/ElderSwitch.svelte';
  import NameForm from '../../shared/ui/NameForm.svelte';
  import { groups } from './api';
  import { groupWords } from './messages';
  import Sheep from './Sheep.svelte';

  let { group, onjoined }: { group: Group; onjoined: () => void } = $props();

  const needsName = !guest.named;
  let failure = $state.raw<unknown>(null);

  const join = () => groups.join(group.id).then(onjoined, (error: unknown) => (failure = error));
</script>

<div class="sheep row">
  {#each ['f', 'a', 'h'] as seed (seed)}<Sheep {seed} />{/each}
</div>
<section class="paper stack">
  <div>
    <p class="soft">{groupWords().invited}</p>
    <h1 class="heading"><bdi>{group.name}</bdi></h1>
    <p class="soft">{groupWords().size(group.size)}</p>
  </div>
  {#if group.closed}
    <p class="warning">{t.refusals.group_closed}</p>
  {:else}
    {#if needsName}
      <strong>{t.common.yourName}</strong>
      <NameForm offers action={groupWords().join} focused={false} onnamed={join} />
    {:else}
      <button class="button primary" onclick={join}>{groupWords().join}</button>
    {/if}
    {#if failure}<p class="warning" role="alert">{explain(failure)}</p>{/if}
    <p class="soft">{groupWords().joinHelp}</p>
  {/if}
  <a class="button" href={TILES_PATH} onclick={router.link}>{groupWords().justPlay}</a>
  {#if needsName}<div class="large-print stack"><ElderSwitch /></div>{/if}
</section>

<style>
  .sheep {
    z-index: 1;
    gap: 0;
    margin-bottom: -0.1em;
    font-size: min(80px, 11vh);
  }

  section {
    width: 100%;
    max-width: 23.75rem;
    margin-bottom: 4vh;
    padding: var(--space-4);
    text-align: center;
    overflow-wrap: anywhere;
  }

  h1 {
    font-size: 1.5rem;
  }

  strong {
    margin: 0 var(--space-4) calc(-1 * var(--space-2));
    font-size: var(--font-13);
    text-align: left;
  }

  .large-print {
    padding: 0 var(--space-4);
    text-align: left;
  }
</style>
