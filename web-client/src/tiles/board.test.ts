import { expect, test } from 'vitest';
import lines from '../../../games/tiles/tests/vectors.jsonl?raw';
import type { TileMove } from '../protocol';
import { deal, isSolved, play, type Puzzle } from './board';

interface Vector {
  puzzle: Puzzle;
  steps: { move: TileMove }[];
  kinds: number[];
  solved: boolean;
}

const vectors = lines
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Vector);

test.each(vectors)('agrees with the server on attempt %#', ({ puzzle, steps, kinds, solved }) => {
  let board = deal(puzzle);
  for (const { move, ...expected } of steps) {
    const next = play(board, move);
    expect(typeof next === 'string' ? { code: next } : { dock: next.dock, columns: next.columns }).toEqual(expected);
    if (typeof next !== 'string') board = next;
  }
  expect([board.kinds, isSolved(board)]).toEqual([kinds, solved]);
});
