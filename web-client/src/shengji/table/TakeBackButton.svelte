<!-- @component Asks to take back my latest play. It keeps its place all through the play, lit or not. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Room } from '../room/room.svelte';

  let { room }: { room: Room } = $props();
</script>

<button class="button" disabled={!room.view.can_take_back} onclick={() => room.act({ type: 'take_back' })}>
  <Icon name="undo" />{t.takeBack.button}
</button>

<style>
  button {
    position: absolute;
    right: 0;
    gap: 0.2em;
    width: 4.8em;
    white-space: normal;
    padding: 0 0.3em;
    border-radius: var(--radius);
    font-size: var(--font-13);
    line-height: 1.1;
  }

  button:disabled {
    opacity: 0.4;
  }

  button:enabled {
    color: var(--accent-light);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }

  @media (min-width: 720px) and (min-height: 461px) {
    button {
      gap: 0.5em;
      width: auto;
      padding: 0 1em;
      border-radius: 999px;
      font-size: max(var(--font-12), 0.9em);
    }
  }
</style>
