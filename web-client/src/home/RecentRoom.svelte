<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { api, hasCode } from '../net/api';
  import { forgetRoom, recentRooms } from '../room/visits';
  import { router } from '../router.svelte';
  import { roomPath, spokenId } from '../routes';
  import Entry from './Entry.svelte';

  const [id] = recentRooms();
  let gone = $state(false);

  if (id) {
    api.room(id).catch((error: unknown) => {
      gone = hasCode(error, 'not_found');
      if (gone) forgetRoom(id);
    });
  }
</script>

{#if id && !gone}
  <Entry icon="history" title={t.home.backToRoom} help={spokenId(id)} onclick={() => router.go(roomPath(id))} />
{/if}
