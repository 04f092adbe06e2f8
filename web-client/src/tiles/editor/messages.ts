import { editor as en } from '../../i18n/en/editor';
import { language } from '../../i18n/language.svelte';
import { editor as zh } from '../../i18n/zh/editor';

export const words = () => ({ en, zh })[language.code];
