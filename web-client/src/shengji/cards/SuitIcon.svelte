<!-- @component A suit's shape in its colour, or a star for trumps, as large as the text around it. It needs a light ground. -->
<script lang="ts">
  import type { Group } from '../rules/order';
  import { SUIT_SHAPES } from './paths';

  let { suit }: { suit: Group } = $props();
</script>

<svg style:color="var(--suit-{suit})" viewBox="0 0 100 100" aria-hidden="true"><path d={SUIT_SHAPES[suit]} /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: var(--suit-colour, currentColor);
  }
</style>
