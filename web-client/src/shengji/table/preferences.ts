import { elder, Preference } from '../../shared/preferences.svelte';

export const bySets = new Preference('sort-by-sets');
export const highRight = new Preference('high-cards-right');
export const counterStrip = new Preference('counter-strip');

/** From this size in pixels, the browser's text needs the room that large print gives it. */
const LARGE_TEXT = 20;
const hasLargeText = parseFloat(getComputedStyle(document.documentElement).fontSize) >= LARGE_TEXT;

/** Whether the table has large text and cards, and only what play needs. */
export const isLarge = () => elder.on || hasLargeText;
