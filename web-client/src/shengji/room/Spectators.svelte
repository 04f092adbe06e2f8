<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Person from './Person.svelte';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();
</script>

<h2 class="heading">{t.room.watching(room.info.spectators.length)}</h2>
<ul class="stack">
  {#each room.info.spectators as occupant (occupant.player)}<Person {room} {occupant} />{/each}
</ul>
