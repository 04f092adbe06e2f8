<!-- @component A list that fills its box without scrolling, in as many columns as make its text largest. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  interface Props {
    items: T[];
    /** The least width and the height of an item, in ems. */
    size: [width: number, height: number];
    item: Snippet<[T]>;
  }

  let { items, size, item }: Props = $props();

  /** The size of the text, in hundredths of the window's height, beyond which a short list doesn't grow. */
  const LARGEST = 6;

  /** How much taller an item may become, to use up the box. */
  const MOST_STRETCH = 1.4;

  let width = $state(0);
  let height = $state(0);
  let windowHeight = $state(0);

  const layout = $derived.by(() => {
    const layouts = items.map((_, place) => {
      const columns = place + 1;
      const rows = Math.ceil(items.length / columns);
      const font = Math.min(width / columns / size[0], height / rows / size[1], (windowHeight * LARGEST) / 100);
      return { columns, rows, font };
    });
    return layouts.sort((one, other) => other.font - one.font)[0];
  });
</script>

<svelte:window bind:innerHeight={windowHeight} />

<div bind:clientWidth={width} bind:clientHeight={height}>
  {#if layout}
    <ul
      style:font-size="{layout.font}px"
      style:grid-template-rows="repeat({layout.rows}, minmax(0, {size[1] * MOST_STRETCH}em))"
    >
      {#each items as each, place (place)}<li>{@render item(each)}</li>{/each}
    </ul>
  {/if}
</div>

<style>
  div {
    position: relative;
    flex: 1;
  }

  ul {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0 0.5em;
    line-height: 1.2;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 0;
    padding-bottom: 0.15em;
  }
</style>
