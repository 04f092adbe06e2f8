<script lang="ts">
  import { ICONS } from './icons';

  let { name, filled = false }: { name: keyof typeof ICONS; filled?: boolean } = $props();
</script>

<svg viewBox="0 0 24 24" fill={filled ? 'currentColor' : 'none'} aria-hidden="true"><path d={ICONS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
