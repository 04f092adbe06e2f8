/** A share as people say it: "about 8 times in 10". It comes from a sample of deals, so it is never all or none. */
export interface Chance {
  bound: 'about' | 'over' | 'under';
  times: number;
  outOf: 10 | 100;
}

/** "More than 9" and "about 9" are no difference to a reader, and nor are "less than 1" and "about 1". */
const tenthsSaid = (percent: number) => Math.min(9, Math.max(1, Math.round(percent / 10)));

/** It counts in tenths, unless that would hide the difference from the `other` share in the same sentence. */
export function chanceOf(percent: number, other = percent): Chance {
  const isClose = percent !== other && tenthsSaid(percent) === tenthsSaid(other);
  const outOf = isClose ? 100 : 10;
  const times = Math.round((percent * outOf) / 100);
  if (times === 0) return { bound: 'under', times: 1, outOf };
  return times === outOf ? { bound: 'over', times: outOf - 1, outOf } : { bound: 'about', times, outOf };
}
