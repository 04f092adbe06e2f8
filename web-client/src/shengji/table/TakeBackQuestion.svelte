<!-- @component Asks me whether another player may take back a play. It lies over any dialog, since time is short. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import type { Seat } from '../../protocol';
  import { secondsUntil } from '../../shared/ui/clock';
  import CardRow from '../cards/CardRow.svelte';
  import type { Room } from '../room/room.svelte';

  let { room, asker }: { room: Room; asker: Seat } = $props();

  const { view } = $derived(room);
  const play = $derived([...view.trick, ...(view.last_trick?.plays ?? [])].find(({ seat }) => seat === asker));
  const answer = (agree: boolean) => room.act({ type: 'answer_take_back', agree });
</script>

<div class="question">
  <div class="paper" role="group" aria-label={t.takeBack.button}>
    <div class="row">
      <p class="grow" role="alert">{t.takeBack.question(room.nameAt(asker))}</p>
      {#if play}<div class="cards"><CardRow cards={play.cards} order={room.order} /></div>{/if}
    </div>
    <div class="row">
      <span role="timer">{secondsUntil(room.takeBackDeadline)}</span>
      <button class="button" onclick={() => answer(false)}>{t.takeBack.refuse}</button>
      <button class="button primary" onclick={() => answer(true)}>{t.takeBack.agree}</button>
    </div>
  </div>
</div>

<style>
  .question {
    --card-width: clamp(30px, 6vh, 52px);
    position: absolute;
    z-index: 31;
    inset: 0 var(--space-2);
    display: flex;
    align-items: center;
    justify-content: center;
    pointer-events: none;
  }

  .paper {
    display: grid;
    gap: clamp(var(--space-1), 2vh - 2px, var(--space-3));
    width: min(100%, 22em);
    padding: clamp(6px, 2vh, var(--space-4)) var(--space-3);
    pointer-events: auto;
    animation: appear var(--flight);
  }

  p {
    font-weight: 700;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .cards {
    max-width: 55%;
  }

  [role='timer'] {
    display: grid;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border-radius: 50%;
    box-shadow: inset 0 0 0 2px var(--accent-dark);
    font-weight: 700;
  }

  button {
    flex: 1;
    padding: 0;
  }
</style>
