<!-- @component Lets the host choose the seat that a spectator gets. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { PlayerId } from '../../protocol';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import GiveSeatButtons from './GiveSeatButtons.svelte';
  import type { Room } from './room.svelte';

  let { room, player, onclose }: { room: Room; player: PlayerId; onclose: () => void } = $props();
</script>

<Dialog title={t.room.chooseSeat} {onclose}><GiveSeatButtons {room} {player} /></Dialog>
