<script lang="ts">
  let { text, label }: { text: string; label: string } = $props();

  async function draw(content: string) {
    const { encode } = await import('uqr');
    const { size, data } = encode(content, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }
</script>

<div {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
  <!-- If the encoder can't be fetched, the link beside the code still works. -->
  {#await text ? draw(text).catch(() => null) : null then code}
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
