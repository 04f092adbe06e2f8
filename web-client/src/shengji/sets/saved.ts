import { createSubscriber } from 'svelte/reactivity';
import { Stored } from '../../shared/stored';
import { ruleSetIn, type RuleSet } from './rule-set';

const stored = new Stored<unknown[]>('rule-sets', Array.isArray);

let notify = () => {};
const subscribe = createSubscriber((update) => {
  notify = update;
  addEventListener('storage', update);
  return () => removeEventListener('storage', update);
});

/** The sets on this device, the latest first. Whatever reads them follows changes, in other tabs too. */
export function savedSets(): RuleSet[] {
  subscribe();
  return (stored.get() ?? []).flatMap((entry) => ruleSetIn(entry) ?? []);
}

/** Storage is read afresh, so that another tab's sets are kept. So are those that this version can't read. */
function replace(name: string, sets: RuleSet[]): boolean {
  const entries = [...(stored.get() ?? [])];
  const place = entries.findIndex((entry) => ruleSetIn(entry)?.name === name);
  entries.splice(Math.max(place, 0), place < 0 ? 0 : 1, ...sets);
  const lasts = stored.set(entries);
  notify();
  return lasts;
}

/** Saves `set` in place of any of its name. It tells whether the set will outlast this page. */
export const saveSet = (set: RuleSet) => replace(set.name, [set]);

export const deleteSet = (name: string) => void replace(name, []);
