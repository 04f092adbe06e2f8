import type { Playback } from './playback.svelte';

const KEYS: Record<string, ((playback: Playback) => void) | undefined> = {
  ArrowLeft: (playback) => playback.byPlay(-1),
  ArrowRight: (playback) => playback.byPlay(1),
  ArrowUp: (playback) => playback.byTrick(-1),
  ArrowDown: (playback) => playback.byTrick(1),
  Home: (playback) => playback.go(0),
  End: (playback) => playback.go(playback.last),
  ' ': (playback) => playback.toggle(),
};

export function handleKey(playback: Playback, event: KeyboardEvent) {
  const action = KEYS[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  // Keys in a field, and Space on a button, keep their usual meaning, except in the playback controls.
  const owners = event.key === ' ' ? 'input, button' : 'input';
  const target = event.target as Element;
  if (target.matches(owners) && !target.closest('[data-playback]')) return;
  event.preventDefault();
  if (event.key !== ' ' || !event.repeat) action(playback);
}
