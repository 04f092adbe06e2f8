<!-- @component Someone's initial in their team's colour, `--avatar` wide. -->
<script lang="ts">
  import type { Occupant, Seat } from '../../protocol';
  import Icon from '../../shared/ui/Icon.svelte';
  import { teamOf } from '../rules/seats';

  let { occupant, seat }: { occupant: Occupant; seat?: Seat } = $props();
</script>

<span
  class={{
    even: seat !== undefined && teamOf(seat) === 0,
    odd: seat !== undefined && teamOf(seat) === 1,
    away: !occupant.connected,
  }}
  aria-hidden="true"
>
  {#if occupant.kind === 'human'}{[...occupant.name.toUpperCase()][0]}{:else}<Icon
      name={occupant.kind === 'bot' ? 'code' : 'robot'}
    />{/if}
</span>

<style>
  span {
    --size: var(--avatar, max(36px, var(--font-12) * 2.3));
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: 50%;
    color: #fff;
    background: #7a5c94 linear-gradient(rgba(255, 255, 255, 0.2), rgba(0, 0, 0, 0.16));
    box-shadow:
      inset 0 0 0 2px rgba(255, 250, 240, 0.75),
      0 2px 6px rgba(0, 0, 0, 0.3);
    font-size: max(12px, var(--size) * 0.44);
    font-weight: 700;
    line-height: 1;
  }

  .even {
    background-color: var(--team-even);
  }

  .odd {
    background-color: var(--team-odd);
  }

  .away {
    filter: grayscale(1);
    opacity: 0.6;
  }
</style>
