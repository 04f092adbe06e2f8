import type { TileMove } from '../protocol';
import { StoredForGuest } from '../shared/stored';

/** Moves on a puzzle. */
export interface MoveList {
  id: string;
  moves: TileMove[];
}

interface Attempt extends MoveList {
  /** Which attempt this is, from 1. */
  tries: number;
  /** The id under which the server knows it, from its first move on. */
  attempt?: string;
}

/** The server's answer that an attempt's first so many `moves` count for `ms`, and when it came. */
export interface Timed {
  attempt: string;
  moves: number;
  ms: number;
  at: number;
}

export const areMoveLists = <T extends MoveList>(value: unknown): value is T[] =>
  Array.isArray(value) && value.every((line) => typeof line?.id === 'string' && Array.isArray(line.moves));

export const isSameMoveList = (one: MoveList, other: MoveList) =>
  one.id === other.id && one.moves.join() === other.moves.join();

const LAST_PLAYED = 20;
/** Today, and yesterday for a game that runs past midnight. */
const NEWEST_DAYS = 2;
const saved = new StoredForGuest<Attempt[]>('attempts', areMoveLists);

/** The latest attempt at a puzzle, if it is among the last few played or is of one of the newest days. */
export const attemptAt = (id: string) => saved.get()?.find((attempt) => attempt.id === id);

export function saveAttempt(attempt: Attempt) {
  const all = [attempt, ...(saved.get() ?? []).filter(({ id }) => id !== attempt.id)];
  const days = new Set(all.flatMap(({ id }) => /^\d{4}-\d\d-\d\d/.exec(id) ?? []));
  const newest = [...days].sort().slice(-NEWEST_DAYS);
  saved.set(all.filter(({ id }, place) => place < LAST_PLAYED || newest.some((day) => id.startsWith(day))));
}

const timed = new StoredForGuest<Timed[]>(
  'timed',
  (value): value is Timed[] => Array.isArray(value) && value.every((each) => typeof each?.ms === 'number'),
);

export const timedAs = (attempt?: string) => timed.get()?.find((each) => each.attempt === attempt);

/** A report with no new move doesn't move the server's clock, so its answer isn't kept. */
export function noteTimed(answer: Timed) {
  if (answer.moves <= (timedAs(answer.attempt)?.moves ?? 0)) return;
  const others = (timed.get() ?? []).filter(({ attempt }) => attempt !== answer.attempt);
  timed.set([answer, ...others].slice(0, LAST_PLAYED));
}
