import type { Refusal } from '../protocol';
import { Stored } from '../shared/stored';
import { en, type Messages } from './en';
import { zh } from './zh';

const dictionaries = { en, zh };
type Code = keyof typeof dictionaries;

const chosen = new Stored('language', (value): value is Code => value === 'en' || value === 'zh');

function preferred(): Code {
  const known = [...navigator.languages, navigator.language].find((tag) => /^(zh|en)\b/i.test(tag));
  return known?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

class Language {
  code = $state(chosen.get() ?? preferred());

  get tag(): string {
    return this.code === 'zh' ? 'zh-Hans' : 'en';
  }

  toggle() {
    this.code = this.code === 'zh' ? 'en' : 'zh';
    chosen.set(this.code);
  }
}

export const language = new Language();

/** The messages in the current language. Whatever reads them follows a change of language. */
export const t: Messages = new Proxy(en, { get: (_, area) => dictionaries[language.code][area as keyof Messages] });

/** Whether the client made this name up, in either language. */
export function isDefaultName(name: string): boolean {
  const number = Number(/\d+$/.exec(name)?.[0]);
  return Object.values(dictionaries).some(({ common }) => common.defaultName(number) === name);
}

/** A refusal in the player's language. A code from a newer server keeps its English message. */
export function explain(error: unknown): string {
  const { code = '', message = '' } = error as Partial<Refusal>;
  return (t.refusals as Record<string, string | undefined>)[code] ?? message;
}
