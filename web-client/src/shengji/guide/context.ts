import { createContext } from 'svelte';
import type { Rules } from '../../protocol';

/** The rules that the guide explains. Every picture is drawn under them. */
export const [getGuide, setGuide] = createContext<{ readonly rules: Rules }>();
