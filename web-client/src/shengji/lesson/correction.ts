import type { learn } from '../../i18n/en/learn';
import type { Card } from '../../protocol';
import { pointsOf } from '../rules/cards';
import { groupOf } from '../rules/order';
import { ORDER } from './deal';
import type { Step } from './steps';

/** Which explanation the chosen cards call for, if any of them is not what the step asks for. */
export function correctionOf({ name, task }: Step, chosen: Card[]): keyof typeof learn.corrections | null {
  const wrong = task && chosen.find((card) => !task.cards.includes(card));
  if (!wrong) return null;
  const group = groupOf(wrong, ORDER);
  switch (name) {
    case 'bury':
    case 'lead':
    case 'leadAgain':
      return name;
    case 'follow':
      return group !== 'C' ? 'mustFollow' : pointsOf(wrong) ? 'givesPoints' : name;
    case 'feed':
      return group !== 'C' ? 'mustFollow' : name;
    case 'ruff':
      return group === 'trumps' ? name : 'notTrump';
    default:
      return null;
  }
}
