/** A share as people say it: "about 8 times in 10". It comes from a sample of deals, so it is never all or none. */
export interface Chance {
  bound: 'about' | 'over' | 'under';
  times: number;
  outOf: 10 | 100;
}

/** It counts in tenths, unless that would hide the difference from the `other` share in the same sentence. */
export function chanceOf(percent: number, other = percent): Chance {
  const isClose = percent !== other && Math.round(percent / 10) === Math.round(other / 10);
  const outOf = isClose ? 100 : 10;
  const times = Math.round((percent * outOf) / 100);
  if (times === 0) return { bound: 'under', times: 1, outOf };
  return times === outOf ? { bound: 'over', times: outOf - 1, outOf } : { bound: 'about', times, outOf };
}
