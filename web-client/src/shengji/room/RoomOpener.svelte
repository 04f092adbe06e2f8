<!-- @component Opens a room as the host has chosen, or a quick game against the AI. -->
<script lang="ts">
  import { quickChoice, type HostChoice } from '../settings/choice';
  import { createRoom } from '../settings/hosting';
  import { quickGame } from './recent-rooms';
  import RoomCreator from './RoomCreator.svelte';

  let { choice, busy = $bindable(false) }: { choice: HostChoice; busy?: boolean } = $props();

  let creator: RoomCreator;

  export const open = ({ quick }: { quick: boolean }) =>
    creator.open(async (token, passphrase) => {
      const link = await createRoom(token, quick ? quickChoice(choice) : choice, passphrase);
      if (quick) quickGame.set(link.id);
      return link;
    });
</script>

<RoomCreator bind:busy bind:this={creator} />
