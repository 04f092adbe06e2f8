<script lang="ts">
  import { notice } from './notice.svelte';
</script>

<div role="alert" style:margin-top="{notice.below}px">
  {#if notice.text}<p class="paper">{notice.text}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 56px) var(--space-4) auto;
    z-index: 40;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  p {
    padding: var(--space-2) var(--space-4);
    font-weight: 600;
    white-space: pre-line;
    animation: appear var(--flight);
  }
</style>
