import { daily as en } from '../../i18n/en/daily';
import { language } from '../../i18n/language.svelte';
import { daily as zh } from '../../i18n/zh/daily';

export const dailyWords = () => ({ en, zh })[language.code];
