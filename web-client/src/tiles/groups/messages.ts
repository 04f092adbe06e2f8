import { groups as en } from '../../i18n/en/groups';
import { language } from '../../i18n/language.svelte';
import { groups as zh } from '../../i18n/zh/groups';

export const groupWords = () => ({ en, zh })[language.code];
