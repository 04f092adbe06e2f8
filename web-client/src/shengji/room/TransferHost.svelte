<!-- @component The host's control for making someone else the host. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { PlayerId } from '../../protocol';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();

  let choosing = $state(false);
  const others = $derived(
    room.people.filter(({ player, kind, connected }) => player !== room.me && kind === 'human' && connected),
  );

  function give(player: PlayerId) {
    choosing = false;
    void room.act({ type: 'give_host', player });
  }
</script>

{#if room.isHost && others.length}
  <button class="button" onclick={() => (choosing = true)}><Icon name="key" />{t.room.handOver}</button>
  {#if choosing}
    <Dialog title={t.room.handOver} onclose={() => (choosing = false)}>
      <p>{room.info.absent_host ? t.room.handOverStandIn : t.room.handOverHelp}</p>
      {#each others as { player, name } (player)}
        <button class="button" onclick={() => give(player)}>
          <span class="clipped">{t.room.makeHost(name)}</span>
        </button>
      {/each}
    </Dialog>
  {/if}
{/if}
