import type { CheckedBoard, CustomLimits, OpenedMap, PuzzleLink, Tile } from '../../protocol';
import { call } from '../../shared/net/api';

/** Longer than the wait for the solver, its search and the grading together. */
const SOLVING_MS = 30_000;

const post = <T>(path: string, body: object) => call<T>('POST', `/puzzles/custom${path}`, undefined, body, SOLVING_MS);

export const custom = {
  limits: () => call<CustomLimits>('GET', '/puzzles/custom'),
  open: (file: Blob) => post<OpenedMap>('/maps', file),
  check: (tiles: Tile[], kinds?: number) => post<CheckedBoard>('/checks', { tiles, kinds }),
  publish: (tiles: Tile[]) => post<PuzzleLink>('', { tiles }),
};
