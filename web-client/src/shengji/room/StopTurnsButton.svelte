<!-- @component Ends my taking turns, or withdraws my request for it. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();
</script>

<button class="button small" onclick={() => room.act({ type: 'take_turns' })}>
  {room.turns?.agreed ? t.waiting.stop : t.common.cancel}
</button>
