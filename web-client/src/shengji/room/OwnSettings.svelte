<!-- @component The player's own name and preferences, as shown inside a room. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import NameForm from '../../shared/ui/NameForm.svelte';
  import Preferences from '../settings/Preferences.svelte';
  import type { Room } from './room.svelte';
  import SlowPace from './SlowPace.svelte';

  let { room }: { room: Room } = $props();

  let renaming = $state(false);

  function onnamed() {
    renaming = false;
    room.reconnect();
  }
</script>

<div class="row wrapping">
  <h2 class="heading grow">{t.room.justForMe}</h2>
  <button class="button small" aria-expanded={renaming} onclick={() => (renaming = !renaming)}>
    <Icon name="pencil" />{t.home.rename}
  </button>
</div>
{#if renaming}<NameForm action={t.home.save} {onnamed} />{/if}
<Preferences><SlowPace {room} /></Preferences>
