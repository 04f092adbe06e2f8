<!-- @component Who is at a table whose first deal waits for people. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Duplicate } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import Page from '../../shared/ui/Page.svelte';
  import Avatar from '../room/Avatar.svelte';
  import type { Room } from '../room/room.svelte';
  import SlowPace from '../room/SlowPace.svelte';
  import ContestLink from './ContestLink.svelte';
  import { duplicateWords } from './messages';
  import { tableName } from './wording';

  let { room, duplicate, trouble }: { room: Room; duplicate: Duplicate; trouble: string } = $props();

  const words = $derived(duplicateWords());
</script>

<Page>
  <section class="paper stack">
    <div>
      <h1 class="heading">{tableName(duplicate)}</h1>
      <p role="status">{trouble || words.dealsSoon}</p>
    </div>
    <ul>
      {#each room.info.seats as occupant, seat (seat)}
        {#if occupant}
          <li class="row">
            {#if !isTextLarge()}<Avatar {occupant} {seat} />{/if}
            <bdi class="grow two-lines">{room.nameAt(seat)}</bdi>
            {#if occupant.auto && occupant.kind !== 'ai'}
              <span class="soft">{t.room.auto}</span>
            {:else if occupant.connected}
              <span class="row soft"><Icon name="check" />{words.here}</span>
            {:else}
              <strong class="warning">{words.awaited}</strong>
            {/if}
          </li>
        {/if}
      {/each}
    </ul>
    {#if room.auto}
      <button class="button primary" onclick={() => room.act({ type: 'auto', on: false })}>{t.table.autoOff}</button>
    {/if}
    {#if duplicate.kind === 'round'}<p class="soft">{words.ifGone}</p>{/if}
    <SlowPace {room} />
    <ContestLink {duplicate} />
  </section>
</Page>

<style>
  section {
    --avatar: 32px;
    width: 100%;
    max-width: 26.25rem;
    padding: var(--space-4);
    text-align: center;
  }

  li {
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
    text-align: left;
  }

  bdi {
    font-weight: 600;
  }
</style>
