<!-- @component The host's control for making someone else the host. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import OptionsDialog from '../../shared/ui/OptionsDialog.svelte';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();

  let choosing = $state(false);
  const others = $derived(
    room.people.filter(({ player, kind, connected }) => player !== room.me && kind === 'human' && connected),
  );
</script>

{#if room.isHost && others.length}
  <button class="button" onclick={() => (choosing = true)}><Icon name="key" />{t.room.handOver}</button>
  {#if choosing}
    <OptionsDialog
      title={t.room.handOver}
      help={room.info.absent_host ? t.room.handOverStandIn : t.room.handOverHelp}
      options={others.map(({ player }) => player)}
      label={(id) => t.room.makeHost(others.find(({ player }) => player === id)?.name ?? '')}
      onchoose={(player) => room.act({ type: 'give_host', player })}
      onclose={() => (choosing = false)}
    />
  {/if}
{/if}
