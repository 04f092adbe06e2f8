<!-- @component A suit's shape in its colour, as large as the text around it. It needs a light ground. -->
<script lang="ts">
  import type { Suit } from '../rules/cards';
  import { SUIT_SHAPES } from './paths';

  let { suit }: { suit: Suit } = $props();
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
