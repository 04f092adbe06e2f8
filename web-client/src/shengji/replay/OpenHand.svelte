<!-- @component A seat's name, `--plate` high. It makes a button of the whole hand around it. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import { teamOf } from '../rules/seats';
  import Icon from '../../shared/ui/Icon.svelte';
  import { nameAt } from './captions';
  import { words } from './messages';
  import type { Replay } from './frames';

  let { replay, seat, next, onclick }: { replay: Replay; seat: Seat; next: boolean; onclick: () => void } = $props();

  const name = $derived(nameAt(replay, seat));
  const banks = $derived(seat === replay.banker);
  const label = $derived([
    words().lookFrom(name),
    ...(banks ? [t.table.banker] : []),
    ...(next ? [t.table.toAct] : []),
  ]);
</script>

<button aria-label={t.common.list(label)} title={words().lookFrom(name)} {onclick}>
  <span class={['plate', { odd: teamOf(seat) === 1, next }]}>
    {#if banks}<span class="crown"><Icon name="crown" filled /></span>{/if}
    <span class="clipped">{name}</span>
  </span>
</button>

<style>
  button {
    display: flex;
    flex: none;
    align-items: flex-start;
    max-width: calc(100% + var(--plate-reach, 0px));
    height: var(--plate);
  }

  button::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
  }

  .plate {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.25em;
    min-width: 0;
    height: 84%;
    padding: 0 0.55em;
    border-radius: 999px;
    color: #fff;
    background: var(--team-even);
    font-size: max(11px, var(--plate) * 0.46);
    font-weight: 700;
  }

  .odd {
    background: var(--team-odd);
  }

  .next {
    box-shadow:
      0 0 0 2px var(--accent),
      0 0 10px var(--accent);
  }

  .crown {
    display: flex;
    color: var(--accent-light);
    font-size: 0.8em;
  }
</style>
