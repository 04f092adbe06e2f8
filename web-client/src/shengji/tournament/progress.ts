import { t } from '../../i18n/language.svelte';
import type { Tournament, TournamentStanding, TournamentTable } from '../../protocol';
import { guest } from '../../shared/net/guest.svelte';
import { words } from './messages';

export const ownTable = ({ progress, own }: Tournament) => progress.find(({ table }) => table === own?.table);

/** The room in which I have hands left to play. */
export const roomInPlay = (tournament: Tournament) =>
  tournament.state === 'playing' && !ownTable(tournament)?.finished ? tournament.room : undefined;

export const isEntered = ({ own }: Tournament) => own !== undefined && !own.withdrawn;

/** Whether the organiser has put the AI in for me. That lasts until I come to a table. */
export const isCovered = (tournament: Tournament) =>
  ownTable(tournament)?.seats.some((seat) => seat?.status === 'covered' && seat.player === guest.current?.id) === true;

export const unfinishedTables = ({ progress }: Tournament) => progress.filter(({ finished }) => !finished);

export const roundsOver = ({ state, round }: Tournament) => (state === 'playing' ? round - 1 : round);

/** The people who will be seated in the next round. */
export const peopleOf = ({ entrants }: Tournament) => entrants.flat().filter(({ withdrawn }) => !withdrawn);

export const stateText = ({ state, round, rounds }: Pick<Tournament, 'state' | 'round' | 'rounds'>) =>
  words().states[state](round, rounds);

export const percentText = ({ percent, deals }: TournamentStanding) => (deals ? `${percent.toFixed(2)}%` : '–');

/** A pair's names, with the AI in any seat that no person had. */
export const withAi = ([one, other]: (string | undefined)[]) => [one ?? words().ai, other ?? words().ai];

/** How far a table has come, or whom its deal waits for. */
export function tableText({ state, hands }: Tournament, { seats, hands_done, finished }: TournamentTable): string {
  if (finished) return words().done;
  if (state !== 'playing') return words().stopped;
  const awaited = seats.flatMap((seat) => (seat?.status === 'awaited' ? [seat.name] : []));
  return awaited.length ? words().awaiting(t.common.list(awaited)) : words().handOf(hands_done + 1, hands);
}
