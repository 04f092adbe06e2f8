<!-- @component One run through the guided hand, on the real table's parts. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import CardRow from '../cards/CardRow.svelte';
  import { language, t } from '../../i18n/language.svelte';
  import { router } from '../../shared/router.svelte';
  import Field from '../table/RoomBoard.svelte';
  import Frame from '../table/TableScreen.svelte';
  import { roomForHand, sizeHand } from '../table/hand-layout';
  import { Move } from '../table/move.svelte';
  import { handSize } from '../rules/scoring';
  import StatusBar from '../table/StatusBar.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import Coach from './Tip.svelte';
  import { BURIED, ORDER, RULES } from './deal';
  import Finish from './Finish.svelte';
  import { Lesson } from './lesson.svelte';
  import MarkedHand from './MarkedHand.svelte';
  import { words } from './messages';

  let { onagain }: { onagain: () => void } = $props();

  const lesson = new Lesson();
  const { room, lingering } = lesson;
  const move = new Move(room);
  let width = $state(innerWidth);
  let height = $state(innerHeight);

  const { view } = $derived(room);
  const { step } = $derived(lesson);
  const capacity = $derived(Math.max(handSize(RULES), view.hand.length));
  const size = $derived(sizeHand(capacity, roomForHand(width), height));
  const scoring = $derived(step?.name === 'attackers' || step?.name === 'last');

  // A card that was raised idly must not be corrected before its tip has been read.
  $effect(() =>
    room.watch(() => {
      if (room.prompt) move.raised = [];
    }),
  );
  onDestroy(() => lesson.stop());
</script>

<svelte:window bind:innerHeight={height} />

<Frame phase={view.phase} bind:width>
  {#snippet bar()}
    <h1 class="spoken-only">{words().title}</h1>
    <a class="button round bare" href="/" aria-label={words().leave} onclick={router.link}><Icon name="close" /></a>
    <div class={['status', { scoring }]}><StatusBar {room} /></div>
    <button
      class="button round bare"
      lang={language.code === 'zh' ? 'en' : 'zh-Hans'}
      aria-label={t.common.otherLanguage}
      onclick={() => language.toggle()}
    >
      <Icon name="globe" />
    </button>
  {/snippet}

  {#if view.result}
    <Finish {room} result={view.result} {onagain} />
  {:else if step}
    <Field {room} {lingering}>
      {#if step.name === 'last'}
        <div class="kitty"><CardRow cards={BURIED} order={ORDER} />{t.table.kitty}</div>
      {/if}
    </Field>
    <Coach {lesson} {step} {move} />
    <MarkedHand {view} {move} {size} />
  {/if}
</Frame>

<style>
  .status {
    display: contents;
  }

  .scoring :global(.points) {
    border-radius: 4px;
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  .kitty {
    --card-width: clamp(28px, min(8vw, 7vh), 56px);
    --card-step: 0.46;
    position: absolute;
    top: var(--space-2);
    right: calc(var(--edge) - 2px);
    color: var(--accent-light);
    font-size: 0.75em;
    font-weight: 600;
    text-align: center;
    animation: appear var(--flight);
  }
</style>
