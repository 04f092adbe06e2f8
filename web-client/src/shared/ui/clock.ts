import { createSubscriber } from 'svelte/reactivity';

const TICK_MS = 250;

const subscribe = createSubscriber((tick) => {
  const timer = setInterval(tick, TICK_MS);
  return () => clearInterval(timer);
});

/** The time until a reading of `performance.now()`. Whatever calls this runs again as it counts down. */
export function msUntil(deadline: number): number {
  const left = deadline - performance.now();
  if (left > 0) subscribe();
  return Math.max(left, 0);
}

export const secondsUntil = (deadline: number) => Math.ceil(msUntil(deadline) / 1000);
