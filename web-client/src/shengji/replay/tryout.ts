import type { NewTryout, RoomLink } from '../../protocol';
import { call } from '../../shared/net/api';
import { entryState } from '../../shared/router.svelte';
import { lastChoice } from '../settings/hosting';
import { tryoutOrigin } from '../tryout/origin';
import { queryOf, type Moment } from './address';
import type { Replay } from './frames';

/**
 * Creates a room that plays the hand on, at the pace that this player last chose, and remembers the moment that it is
 * started `from`. Without an `id`, the record itself is sent.
 */
export async function createTryout(
  token: string,
  wanted: NewTryout,
  replay: Replay,
  id: string | undefined,
  from: Moment,
): Promise<RoomLink> {
  const record = id ? undefined : replay.record;
  const body = { ...wanted, pace: lastChoice().pace, record };
  const link = await call<RoomLink>('POST', id ? `/hands/${id}/tryouts` : '/tryouts', token, body);
  const query = queryOf(from);
  tryoutOrigin.set({ room: link.id, query, record });
  // The browser's Back then leads to this moment too.
  history.replaceState(entryState(), '', `?${query}`);
  return link;
}
