import type { Tryout } from '../../protocol';
import { replayPath } from '../../shared/routes';
import { StoredForGuest } from '../../shared/stored';

/** The replay that a tryout was started from. */
interface Origin {
  room: string;
  /** The replay's seat, step and review. */
  query: string;
  /** The hand itself, if it came from a file. */
  record?: unknown;
}

/** That of this browser's latest tryout. */
export const tryoutOrigin = new StoredForGuest(
  'tryout',
  (value): value is Origin => typeof (value as Partial<Origin> | null)?.query === 'string',
);

/** The way back from the tryout in `room`. Only the latest one leads to the same step, or to a file's hand. */
export function originPath(room: string, { record, seat }: Tryout): string {
  const origin = tryoutOrigin.get();
  if (origin?.room === room) return replayPath(record, origin.query);
  return replayPath(record, record && `seat=${seat}`);
}
