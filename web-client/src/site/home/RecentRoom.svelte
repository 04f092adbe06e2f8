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
  let isDaily = $state(false);

  async function verify(remembered?: string) {
    try {
      if (remembered) return void (await api.room(remembered));
      const playing = (await guest.known()) ? (await guest.signed(api.matches)).playing : [];
      // A daily deal has a button of its own, so it gives way to any other match.
      const match = playing.find(({ day }) => !day) ?? playing[0];
      id = match?.room;
      isDaily = match?.day !== undefined;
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
  <GameButton
    icon="history"
    title={isDaily ? t.home.backToDaily : t.home.backToRoom}
    help={isDaily ? t.history.playing : spokenId(id)}
    onclick={() => router.go(path)}
  />
{:else}
  <GameButton icon="bulb" title={t.home.learn} help={t.home.learnHelp} onclick={() => router.go(LEARN_PATH)} />
{/if}
