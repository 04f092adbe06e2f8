<!-- @component One run through the guided hand, drawn with the live table's components. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { language, t } from '../../i18n/language.svelte';
  import { router } from '../../shared/router.svelte';
  import Icon from '../../shared/ui/Icon.svelte';
  import CardRow from '../cards/CardRow.svelte';
  import { Move } from '../table/move.svelte';
  import RoomBoard from '../table/RoomBoard.svelte';
  import StatusBar from '../table/StatusBar.svelte';
  import TableScreen from '../table/TableScreen.svelte';
  import { BURIED, ORDER } from './deal';
  import Finish from './Finish.svelte';
  import { Lesson } from './lesson.svelte';
  import MarkedHand from './MarkedHand.svelte';
  import { words } from './messages';
  import Tip from './Tip.svelte';

  let { onagain }: { onagain: () => void } = $props();

  const lesson = new Lesson();
  const { room, heldTrick } = lesson;
  const move = new Move(room);

  const { view } = $derived(room);
  const { step } = $derived(lesson);
  const scoring = $derived(step?.name === 'attackers' || step?.name === 'last');

  // Each task starts with no card raised, or a correction would replace its tip before that has been read.
  $effect(() =>
    room.watch(() => {
      if (room.prompt) move.raised = [];
    }),
  );
  onDestroy(() => lesson.stop());
</script>

<TableScreen {view}>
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
    <RoomBoard {room} {heldTrick}>
      {#if step.name === 'last'}
        <div class="kitty"><CardRow cards={BURIED} order={ORDER} />{t.table.kitty}</div>
      {/if}
    </RoomBoard>
    <Tip {lesson} {step} {move} />
    <MarkedHand {room} {move} />
  {/if}
</TableScreen>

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
    font-size: max(var(--font-12), 0.75em);
    font-weight: 600;
    text-align: center;
    animation: appear var(--flight);
  }
</style>
