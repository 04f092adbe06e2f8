import { MOVE_ALLOWANCE_MS } from '../../protocol';
import type { Timed } from '../attempts';

/**
 * The time that an attempt of so many `moves` counts for, by the server's rule and its latest answer.
 * When every move has been reported, it runs on as far as the next move would take it.
 */
export function attemptMs(moves: number, timed: Timed | undefined, isOffline: boolean, now: number): number {
  if (!timed) return isOffline ? Math.max(0, moves - 1) * MOVE_ALLOWANCE_MS : 0;
  return timed.ms + Math.min(Math.max(0, now - timed.at), Math.max(1, moves - timed.moves) * MOVE_ALLOWANCE_MS);
}
