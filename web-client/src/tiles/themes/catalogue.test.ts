import { expect, test } from 'vitest';
import { THEMES } from './catalogue';

test.each(THEMES)('$id has 15 kinds, each with its own picture and names', ({ kinds }) => {
  expect(kinds.length).toBeGreaterThanOrEqual(15);
  for (const field of ['file', 'en', 'zh'] as const) {
    expect(new Set(kinds.map((kind) => kind[field])).size).toBe(kinds.length);
  }
});
