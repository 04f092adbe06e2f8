<!-- @component The attackers' points against their next target, as one entry of a `<dl>`. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';

  interface Props {
    points: number;
    /** There is none until someone has bid. */
    target?: number;
    label?: string;
    /** Whether the sides are known. Until then, a new friend can take points out of the total. */
    certain: boolean;
    notches?: number[];
  }

  let { points, target, label, certain, notches = [] }: Props = $props();
</script>

<div class="points">
  <dt>{label ?? (certain ? t.table.attackersPoints : t.table.pointsForNow)}</dt>
  <dd>
    {#key points}<strong>{points}</strong>{/key}{#if target}<small>/{target}</small>{/if}
    <span class="bar">
      {#if target}
        <span style:transform="scaleX({Math.max(0, Math.min(points / target, 1))})"></span>
        {#each notches as total (total)}<span class="notch" style:left="{(total / target) * 100}%"></span>{/each}
      {/if}
    </span>
  </dd>
</div>

<style>
  .points {
    flex: 1 1 0;
    max-width: 13em;
  }

  small {
    font-size: max(var(--font-12), 0.7em);
  }

  strong {
    color: var(--accent);
    font-size: 1.1em;
    animation: appear var(--flight);
  }

  .bar {
    position: relative;
    flex: 1;
    height: 7px;
    margin-left: 6px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 100%;
    background: var(--accent);
    transform-origin: left;
    transition: transform 400ms;
  }

  .bar .notch {
    position: absolute;
    top: 0;
    width: 2px;
    background: var(--felt-dark);
  }
</style>
