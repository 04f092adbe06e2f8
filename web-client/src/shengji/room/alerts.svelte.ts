import { onMount, untrack } from 'svelte';
import { t } from '../../i18n/language.svelte';
import type { TableEvent } from '../../protocol';
import { speaker } from '../../shared/sound/speaker.svelte';
import type { Tune } from '../../shared/sound/synth';
import { voice } from '../../shared/sound/voice.svelte';
import { notice } from '../../shared/ui/notice.svelte';
import { title } from '../../shared/ui/title.svelte';
import { isLastTrick } from '../rules/options';
import { winnersOf } from '../rules/sides';
import { countingIn, newMoment } from '../table/moments';
import { spoken } from '../table/speech';
import { announcer } from './announcements';
import type { Room } from './room.svelte';
import { turnsAnnouncer } from './turns';

const TUNES = {
  card: { wave: 'triangle', notes: [240], seconds: 0.035, bend: 0.45 },
  declared: { wave: 'triangle', notes: [523, 784], seconds: 0.07 },
  friend: { wave: 'triangle', notes: [587, 740, 880], seconds: 0.09 },
  points: { wave: 'sine', notes: [988, 1319], seconds: 0.06 },
  failed: { wave: 'triangle', notes: [311, 233], seconds: 0.1 },
  chat: { wave: 'sine', notes: [740], seconds: 0.05, bend: 1.3 },
  turn: { wave: 'sine', notes: [659, 880], seconds: 0.09 },
  nudge: { wave: 'triangle', notes: [880, 659, 880, 659], seconds: 0.09 },
  won: { wave: 'triangle', notes: [523, 659, 784, 1047], seconds: 0.11 },
  lost: { wave: 'triangle', notes: [440, 392, 330], seconds: 0.14 },
  tractor: { wave: 'square', notes: [131, 131, 165, 165, 196, 196], seconds: 0.05, bend: 0.9 },
  throw: { wave: 'triangle', notes: [392, 494, 587, 740, 880], seconds: 0.03, bend: 1.1 },
  ruff: { wave: 'sawtooth', notes: [440, 110], seconds: 0.06, bend: 0.4 },
  threshold: { wave: 'triangle', notes: [784, 784, 1047, 1319], seconds: 0.08 },
  kitty: { wave: 'triangle', notes: [196, 262, 392, 523, 784, 1047], seconds: 0.06 },
} satisfies Record<string, Tune>;

const TURN_BUZZ = [70];
const NUDGE_BUZZ = [120, 80, 120];

/** iOS has no vibration, and Chrome allows it only once the page has been touched. */
function buzz(pattern: number[]) {
  if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(pattern);
}

function nudgeMe() {
  speaker.play(TUNES.nudge);
  buzz(NUDGE_BUZZ);
}

function tuneOf(event: TableEvent, { me, playedSeat, view, info }: Room): Tune[] {
  switch (event.type) {
    case 'played':
    case 'buried':
    case 'passed':
      return [TUNES.card];
    case 'declared':
    case 'called':
    case 'bid_won':
    case 'taken_back':
      return [TUNES.declared];
    case 'bid':
      return [event.points ? TUNES.declared : TUNES.card];
    case 'friend_found':
      return [TUNES.friend];
    case 'throw_failed':
    case 'call_played':
    case 'take_back_declined':
      return [TUNES.failed];
    case 'trick_won':
      return event.points ? [TUNES.points] : [];
    case 'hand_scored':
      if (info.duplicate) return [TUNES.points];
      return [
        playedSeat === null || winnersOf(event, view.counts.length).includes(playedSeat) ? TUNES.won : TUNES.lost,
      ];
    case 'chat':
      return event.player === me ? [] : [TUNES.chat];
    default:
      return [];
  }
}

/** Whether the table waits for a choice of mine alone. A retake counts even if I can only pass. */
export function isMyTurn({ prompt, auto, view }: Room): boolean {
  if (auto || !prompt || prompt.ask === 'ready') return false;
  if (prompt.ask === 'declare') return view.retaking === true;
  return prompt.ask !== 'play' || !isLastTrick(view);
}

/** Starts announcements, sounds, vibration and the tab's title. Call it while a component initialises. */
export function startAlerts(room: Room) {
  const turn = $derived(isMyTurn(room) ? room.prompt?.turn : undefined);
  $effect(() => {
    if (turn === undefined) return;
    title.alert = t.table.yourGo;
    return () => (title.alert = '');
  });

  const asker = $derived(room.takeBackAsker);
  $effect(() => {
    if (asker !== undefined) untrack(nudgeMe);
  });

  const newChanges = announcer(room);
  const newTurns = turnsAnnouncer(room);
  const announce = () => {
    const lines = [...newChanges(), ...newTurns()];
    if (lines.length) notice.show(lines.join('\n'));
  };
  onMount(() => {
    announce();
    return room.watch(announce);
  });

  $effect(() => {
    let lastAlertedTurn: number | undefined;
    return room.watch((events) => {
      // After a lost connection many events come at once, and only the last is heard. A friend's play may end a trick.
      const tunes = events.flatMap((event) => tuneOf(event, room));
      const moment = countingIn(room.info, newMoment(events, room.view, room.match.rules));
      const tune = tunes.slice(-2).includes(TUNES.friend) ? TUNES.friend : moment ? TUNES[moment] : tunes.pop();
      if (tune) speaker.play(tune);
      const line = moment ? t.comfort.moments[moment] : events.flatMap((event) => spoken(event, room)).pop();
      const isNewTurn = turn !== undefined && turn !== lastAlertedTurn;
      const lines = [line, isNewTurn && t.table.yourGo].flatMap((each) => each || []);
      if (lines.length) voice.say(t.common.list(lines));
      if (isNewTurn) {
        speaker.play(TUNES.turn);
        buzz(TURN_BUZZ);
      }
      lastAlertedTurn = turn;
      const nudge = events[events.length - 1];
      if (nudge?.type !== 'nudged') return;
      if (nudge.seat !== room.view.seat)
        return notice.show(t.room.nudged(room.nameAt(nudge.by), room.nameAt(nudge.seat)));
      notice.show(t.room.nudgedYou(room.nameAt(nudge.by)));
      nudgeMe();
    });
  });
}
