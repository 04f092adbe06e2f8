import { tiles as en } from '../i18n/en/tiles';
import { language } from '../i18n/language.svelte';
import { tiles as zh } from '../i18n/zh/tiles';

export const words = () => ({ en, zh })[language.code];

/** A custom puzzle's `level` says nothing about it. */
export const isCustom = (id: string) => id.startsWith('c-');

export const rankingRule = (day?: { from_first_start?: boolean; late?: boolean } | null) =>
  day?.from_first_start ? words().rankedFromFirstStart : day?.late ? words().rankedLate : words().rankedBy;
