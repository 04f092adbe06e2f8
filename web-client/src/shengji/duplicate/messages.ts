import { duplicate as en } from '../../i18n/en/duplicate';
import { language } from '../../i18n/language.svelte';
import { duplicate as zh } from '../../i18n/zh/duplicate';

export const duplicateWords = () => ({ en, zh })[language.code];
