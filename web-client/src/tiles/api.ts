import { SvelteMap } from 'svelte/reactivity';
import type {
  Attempt,
  AttemptReport,
  Daily,
  DealtPuzzle,
  Leaderboard,
  NewPractice,
  PuzzleLink,
  PuzzleProgress,
  PuzzleResult,
  PuzzleStats,
  Solution,
  Solved,
} from '../protocol';
import { call } from '../shared/net/api';
import { guest } from '../shared/net/guest.svelte';

export type Scope = 'everyone' | 'friends';

/** Proving a prank unsolvable can take a slow server a long while. */
const DEALING_MS = 90_000;

const post = <T>(path: string, body?: object, timeoutMs?: number) =>
  guest.signed((token) => call<T>('POST', path, token, body, timeoutMs));

/** Viewing a puzzle doesn't create a guest. If there is one, its token is sent, to get its own results. */
const look = <T>(path: string) => guest.asAnyone((token) => call<T>('GET', path, token));

/** The player's best on each puzzle, as the server last gave it. */
export const bestResults = new SvelteMap<string, PuzzleResult | undefined>();

async function notingBest<T extends { result?: PuzzleResult }>(id: string, request: Promise<T>): Promise<T> {
  const answer = await request;
  bestResults.set(id, answer.result);
  return answer;
}

/** `at` is when the answer came. */
export type Progress = PuzzleProgress & { at: number };

/** Where the player stands on each puzzle, as the server last gave it. */
export const progresses = new SvelteMap<string, Progress>();

async function notingProgress(id: string, request: Promise<PuzzleProgress>): Promise<PuzzleProgress> {
  const answer = await notingBest(id, request);
  progresses.set(id, { ...answer, at: Date.now() });
  return answer;
}

export const puzzles = {
  daily: (date?: string) => look<Daily>(`/puzzles/daily${date ? `?date=${date}` : ''}`),
  get: (id: string) => call<DealtPuzzle>('GET', `/puzzles/${id}`),
  solution: (id: string) => call<Solution>('GET', `/puzzles/${id}/solution`),
  progress: (id: string) => notingProgress(id, look(`/puzzles/${id}/progress`)),
  report: (id: string, report: AttemptReport) => notingProgress(id, post(`/puzzles/${id}/attempts`, report)),
  solve: (id: string, win: Attempt) => notingBest(id, post<Solved>(`/puzzles/${id}/solutions`, win)),
  practice: (wanted: NewPractice) => post<PuzzleLink>('/puzzles/practice', wanted, DEALING_MS),
  leaderboard: (id: string, scope: Scope, group?: string) =>
    look<Leaderboard>(
      `/puzzles/${id}/leaderboard${group ? `?group=${group}` : scope === 'friends' ? '?scope=friends' : ''}`,
    ),

  /** Null for someone who has never played. */
  async stats(): Promise<PuzzleStats | null> {
    return (await guest.known()) && look<PuzzleStats>('/players/me/puzzles');
  },
};
