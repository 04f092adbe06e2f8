<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import Names from '../../shared/ui/Names.svelte';
  import { duplicateWords } from '../duplicate/messages';
  import { hookOf } from '../history/wording';
  import ScoreSum from '../result/ScoreSum.svelte';
  import Settlement from '../result/Settlement.svelte';
  import SideList from '../result/SideList.svelte';
  import { winnersOf } from '../rules/sides';
  import { isSmallTable } from '../rules/sizes';
  import { nameAt, outcomeOf } from './captions';
  import type { Replay } from './frames';
  import { words } from './messages';

  let { replay }: { replay: Replay } = $props();

  const { rules, names, duplicate } = $derived(replay.record);
  const large = $derived(!isSmallTable(rules, names.length));
  const result = $derived(replay.result);
  const nameOf = (seat: Seat) => nameAt(replay, seat);
  const winners = $derived(winnersOf(result, names.length).map(nameOf));
</script>

<!-- It may scroll, and a keyboard must be able to do that. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class={['paper', { large }]} aria-label={words().result} tabindex="0">
  <h2 class="heading">{outcomeOf(replay)}</h2>
  <ScoreSum
    {result}
    penalty={replay.penalty}
    {rules}
    order={replay.order}
    nameAt={nameOf}
    onlyPoints={duplicate !== undefined}
  />
  {#if duplicate}
    <p>{duplicateWords().contests[duplicate]}</p>
  {:else if result.scores}
    <Settlement {result} {rules} nameAt={nameOf} />
  {:else if large}
    <SideList {result} {rules} banker={replay.banker} nameAt={nameOf} />
  {:else if result.rise}<p><Names names={winners} /> <strong>{t.result.rise(result.rise)}</strong></p>{/if}
  {#if result.hooked?.length && !duplicate}
    <p class="warning">
      {hookOf({ ...result, names: names.map((_, seat) => nameOf(seat)), level: replay.order.level })}
    </p>
  {/if}
</section>

<style>
  section {
    --gap: clamp(var(--space-1), 3vh - 10px, var(--space-4));
    position: absolute;
    top: 50%;
    left: 50%;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    width: min(100% - var(--space-4), 22.5rem);
    max-height: 100%;
    overflow-y: auto;
    padding: var(--space-3);
    text-align: center;
    transform: translate(-50%, -50%);
  }

  .large {
    --kitty-card: clamp(32px, 6vh, 52px);
    padding: var(--space-2);
  }

  p {
    font-size: var(--font-14);
    overflow-wrap: anywhere;
  }

  strong {
    padding: 1px var(--space-2);
    border-radius: 999px;
    color: var(--on-accent);
    background: var(--accent);
    white-space: nowrap;
  }
</style>
