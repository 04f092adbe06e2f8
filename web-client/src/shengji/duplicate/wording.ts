import { language } from '../../i18n/language.svelte';
import type { Duplicate } from '../../protocol';
import { dateText } from '../../shared/days/calendar';
import { duplicateWords } from './messages';

/** As "Daily deal · 31 Jan", or "Round 2 · Table 3". */
export function tableName(duplicate: Duplicate): string {
  const words = duplicateWords();
  if (duplicate.kind === 'round') return words.table(duplicate.round, duplicate.table);
  return `${words.contests.daily} · ${dateText(duplicate.date, language.tag)}`;
}
