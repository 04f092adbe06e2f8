import type {
  CloseRound,
  NewCover,
  NewEntry,
  NewTournament,
  OwnTournaments,
  PairCode,
  PlayerId,
  RoundDeals,
  Tournament,
  TournamentLink,
} from '../../protocol';
import { call } from '../../shared/net/api';
import { guest } from '../../shared/net/guest.svelte';

const read = <T>(path: string) => guest.asAnyone((token) => call<T>('GET', `/tournaments/${path}`, token));
const send = <T>(method: string, path: string, body?: object) =>
  guest.signed((token) => call<T>(method, path, token, body));

export const tournaments = {
  create: (wanted: NewTournament) => send<TournamentLink>('POST', '/tournaments', wanted),
  own: async () =>
    (await guest.known()) ? (await send<OwnTournaments>('GET', '/players/me/tournaments')).tournaments : [],
  get: (id: string) => read<Tournament>(id),
  deals: (id: string, round: number) => read<RoundDeals>(`${id}/deals?round=${round}`),
  enter: (id: string, entry: NewEntry) => send<PairCode>('POST', `/tournaments/${id}/entries`, entry),
  withdraw: (id: string) => send('DELETE', `/tournaments/${id}/entries`),
  drop: (id: string, player: PlayerId) => send('DELETE', `/tournaments/${id}/entries?player=${player}`),
  startRound: (id: string) => send('POST', `/tournaments/${id}/rounds`),
  closeRound: (id: string, how: CloseRound) => send('POST', `/tournaments/${id}/close`, how),
  cover: (id: string, who: NewCover) => send('POST', `/tournaments/${id}/cover`, who),
};

export const csvUrl = (id: string) => `/api/v1/tournaments/${id}/standings.csv`;
