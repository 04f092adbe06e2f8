import type { Pace } from '../../protocol';
import { elder } from '../../shared/preferences.svelte';
import { Stored } from '../../shared/stored';
import { PACES } from '../settings/choice';
import { lastChoice } from '../settings/hosting';

export const chosenPace = new Stored('daily-pace', (value): value is Pace => PACES.some((pace) => pace === value));

/** The one attempt is dealt at once, with no lobby in which to slow it down. */
export const usualPace = (): Pace => chosenPace.get() ?? (elder.on ? 'slow' : (lastChoice().pace ?? 'normal'));
