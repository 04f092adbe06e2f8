<!-- @component The place on the ring for a seat's name over its cards. A tap on either turns the board to that seat. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Side } from '../board/ring';

  let { name, side, children }: { name: string; side: Side; children: Snippet } = $props();
</script>

<div class={['hand', side]} role="group" aria-label={name}>{@render children()}</div>

<style>
  .hand {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    align-self: stretch;
    width: 100%;
    min-width: 0;
  }

  .left {
    align-items: flex-start;
  }

  .right {
    align-items: flex-end;
  }

  .left,
  .right {
    /* A name may reach over the rounded corner of the centre. */
    --name-overhang: max(32px, var(--centre-width) / 4);
    height: var(--side-height);
  }
</style>
