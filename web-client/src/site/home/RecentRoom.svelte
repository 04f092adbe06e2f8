<!-- @component A link back to the last room, as this browser or the server remembers it. A newcomer is offered the lesson. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { api, hasCode } from '../../shared/net/api';
  import { guest } from '../../shared/net/guest.svelte';
  import { router } from '../../shared/router.svelte';
  import { LEARN_PATH, roomPath, spokenId } from '../../shared/routes';
  import { forgetRoom, recentRooms } from '../../shengji/room/recent-rooms';
  import GameButton from './GameButton.svelte';

  let id = $state(recentRooms()[0]);

  async function verify(remembered?: string) {
    try {
      if (remembered) return void (await api.room(remembered));
      id = (await guest.known()) ? (await guest.signed(api.matches)).playing[0]?.room : undefined;
    } catch (error) {
      if (!remembered || !hasCode(error, 'not_found')) return;
      forgetRoom(remembered);
      await verify();
    }
  }
  void verify(recentRooms()[0]);

  $effect(() => {
    if (guest.signedOut) id = undefined;
  });
</script>

{#if id}
  {const path = $derived(roomPath(id))}
  <GameButton icon="history" title={t.home.backToRoom} help={spokenId(id)} onclick={() => router.go(path)} />
{:else}
  <GameButton icon="bulb" title={t.home.learn} help={t.home.learnHelp} onclick={() => router.go(LEARN_PATH)} />
{/if}
