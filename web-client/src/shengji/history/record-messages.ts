import { record as en } from '../../i18n/en/record';
import { language } from '../../i18n/language.svelte';
import { record as zh } from '../../i18n/zh/record';

export const words = () => ({ en, zh })[language.code];
