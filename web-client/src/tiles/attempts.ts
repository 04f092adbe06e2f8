import type { TileMove } from '../protocol';
import { Stored } from '../stored';

/** Moves on a puzzle. */
export interface Line {
  id: string;
  moves: TileMove[];
}

interface Attempt extends Line {
  /** Which attempt this is, from 1. */
  tries: number;
}

export const areLines = <T extends Line>(value: unknown): value is T[] =>
  Array.isArray(value) && value.every((line) => typeof line?.id === 'string' && Array.isArray(line.moves));

const KEPT = 20;
const saved = new Stored<Attempt[]>('attempts', areLines);

/** The latest attempt at a puzzle, if it is among the last few played. */
export const attemptAt = (id: string) => saved.get()?.find((attempt) => attempt.id === id);

export function saveAttempt(attempt: Attempt) {
  saved.set([attempt, ...(saved.get() ?? []).filter(({ id }) => id !== attempt.id)].slice(0, KEPT));
}
