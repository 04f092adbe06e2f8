<script lang="ts">
  import { qrOf } from './qr';

  let { text, label }: { text: string; label: string } = $props();
</script>

<div {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
  <!-- If the encoder can't be fetched, the link beside the code still works. -->
  {#await text ? qrOf(text).catch(() => null) : null then code}
    {#if code}
      <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label}><path d={code.path} /></svg>
    {/if}
  {/await}
</div>

<style>
  div {
    flex: none;
    align-self: center;
    width: min(220px, 70vh);
    height: min(220px, 70vh);
  }

  svg {
    border-radius: var(--space-2);
    background: #fff;
    fill: var(--felt-dark);
    shape-rendering: crispEdges;
  }
</style>
