import { Preference } from '../../shared/preferences.svelte';

export const bySets = new Preference('sort-by-sets');
export const highRight = new Preference('high-cards-right');
export const counterStrip = new Preference('counter-strip');
