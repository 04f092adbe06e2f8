import { tiles as en } from '../i18n/en/tiles';
import { language } from '../i18n/language.svelte';
import { tiles as zh } from '../i18n/zh/tiles';
import type { PuzzleResult } from '../protocol';
import { durationText } from '../shared/days/calendar';

export const words = () => ({ en, zh })[language.code];

/** A custom puzzle's `level` says nothing about it. */
export const isCustom = (id: string) => id.startsWith('c-');

/** Such as "4:07 · no power-ups · try 2". It leaves out what isn't known. */
export function resultText({ ms, power_ups, attempts }: Partial<PuzzleResult>): string {
  const parts = [
    ms !== undefined && durationText(ms),
    power_ups !== undefined && words().used(power_ups),
    attempts && words().onTry(attempts),
  ];
  return parts.filter(Boolean).join(' · ');
}

export const rankingRule = (day?: { from_first_start?: boolean; late?: boolean } | null) =>
  day?.from_first_start ? words().rankedFromFirstStart : day?.late ? words().rankedLate : words().rankedBy;
