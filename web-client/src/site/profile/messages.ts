import { profile as en } from '../../i18n/en/profile';
import { language } from '../../i18n/language.svelte';
import { profile as zh } from '../../i18n/zh/profile';

export const words = () => ({ en, zh })[language.code];
