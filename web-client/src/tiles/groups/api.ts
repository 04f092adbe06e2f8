import type { Group, GroupChange, NewGroup, OwnGroups, Totals, Turnout } from '../../protocol';
import { call } from '../../shared/net/api';
import { guest } from '../../shared/net/guest.svelte';

const read = <T>(path: string) => guest.asAnyone((token) => call<T>('GET', path, token));
const send = <T>(method: string, path: string, body?: object) =>
  guest.signed((token) => call<T>(method, path, token, body));

export const groups = {
  get: (id: string) => read<Group>(`/groups/${id}`),
  create: (wanted: NewGroup) => send<Group>('POST', '/groups', wanted),
  change: (id: string, change: GroupChange) => send<Group>('PATCH', `/groups/${id}`, change),
  join: (id: string) => send<Group>('POST', `/groups/${id}/members`),
  /** Without a `player`, the guest leaves. */
  remove: (id: string, player = '') => send<undefined>('DELETE', `/groups/${id}/members?player=${player}`),

  async own(): Promise<Group[]> {
    return (await guest.known()) ? (await read<OwnGroups>('/players/me/groups')).groups : [];
  },
};

export const totals = {
  turnout: (date: string) => call<Turnout>('GET', `/puzzles/turnout?date=${date}`),
  board: (period: 'day' | 'week', date: string, group = '') =>
    read<Totals>(`/puzzles/totals?period=${period}&date=${date}&group=${group}`),
};
