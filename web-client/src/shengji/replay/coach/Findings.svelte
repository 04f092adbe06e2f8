<!-- @component A review: the offer of one, its progress, and then its remarks. -->
<script lang="ts">
  import { explain, t } from '../../../i18n/language.svelte';
  import type { Seat } from '../../../protocol';
  import { hasCode } from '../../../shared/net/api';
  import Icon from '../../../shared/ui/Icon.svelte';
  import { nameAt } from '../captions';
  import type { Replay } from '../frames';
  import { words } from '../messages';
  import TryButton from '../TryButton.svelte';
  import type { Coach } from './coach.svelte';
  import Comparison from './Comparison.svelte';
  import Explanation from './Explanation.svelte';
  import { momentName, type AnyRemark } from './remarks';

  interface Props {
    replay: Replay;
    coach: Coach;
    /** The remark whose frame is on the table. */
    current: AnyRemark | undefined;
    /** The seat that is looked from, which may not be the one reviewed. */
    viewer: Seat;
    onjump: (remark: AnyRemark) => void;
    ontry: (remark: AnyRemark) => void;
  }

  let { replay, coach, current, viewer, onjump, ontry }: Props = $props();

  const messages = $derived(words().coach);
  const review = $derived(coach.review);
  const progress = $derived(
    !review
      ? messages.asking
      : review.ahead
        ? messages.queued(review.ahead)
        : messages.weighing(review.weighed, review.decisions),
  );
  const onask = () => coach.ask(coach.seat ?? viewer);
  const reveal = (remark: AnyRemark) => (shown: HTMLElement) => {
    if (remark === current) shown.scrollIntoView({ block: 'nearest' });
  };
</script>

<div class="stack" aria-live="polite">
  {#if !coach.asked}
    <p>{messages.offer}</p>
    <button class="button primary" onclick={onask}><Icon name="bulb" />{messages.ask}</button>
  {:else if coach.failure}
    <p class="warning">{hasCode(coach.failure, 'not_found') ? words().unknownHelp : explain(coach.failure)}</p>
    <button class="button" onclick={onask}>{t.room.tryAgain}</button>
  {:else if !review?.remarks}
    <p aria-hidden="true">{progress}</p>
    <div class="bar" role="progressbar" aria-label={messages.title} aria-valuetext={progress}>
      <span style:transform="scaleX({review?.decisions ? review.weighed / review.decisions : 0})"></span>
    </div>
  {:else}
    {#each coach.remarks as remark (remark.event)}
      <div class={['remark', { current: remark === current }]} {@attach reveal(remark)}>
        <button aria-current={remark === current} onclick={() => onjump(remark)}>
          <span class="row">
            <strong class="grow">{momentName(replay, remark, coach.seat)}</strong>
            <Icon name="next" />
          </span>
          <Comparison {replay} {remark} />
          <Explanation {replay} {remark} />
        </button>
        <TryButton onclick={() => ontry(remark)} />
      </div>
    {:else}
      <p>{review.decisions ? messages.nothing : messages.noDecisions}</p>
    {/each}
  {/if}
  {#if coach.asked && coach.seat !== viewer}
    <button class="button" onclick={() => coach.ask(viewer)}>
      <Icon name="bulb" /><span class="clipped">{messages.askFor(nameAt(replay, viewer))}</span>
    </button>
  {/if}
</div>
<p class="soft">{messages.method}</p>

<style>
  .stack {
    gap: var(--space-2);
  }

  .soft {
    font-size: var(--font-13);
  }

  .bar {
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 100%;
    background: var(--felt-light);
    transform-origin: left;
    transition: transform 1s linear;
  }

  .remark {
    --index-width: 17px;
    display: grid;
    gap: var(--space-1);
    padding: 6px var(--space-2) var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    font-size: var(--font-14);
  }

  .remark > button:first-child {
    display: grid;
    gap: var(--space-1);
    text-align: left;
  }

  .remark :global(.try) {
    justify-self: end;
  }

  .current {
    border-color: var(--accent-dark);
    box-shadow: 0 0 0 2px var(--accent);
  }
</style>
