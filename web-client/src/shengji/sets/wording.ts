import { changed } from '../settings/offered';
import { changeName, tableName } from '../settings/wording';
import { rulesOf, type RuleSet } from './rule-set';

/** A set's game, table and house rules. */
export function summaryOf(set: RuleSet): string {
  const rules = rulesOf(set);
  const changes = changed(set.game, rules).map((name) => changeName(name, rules));
  return [tableName(set.game, rules), ...changes].join(' · ');
}
