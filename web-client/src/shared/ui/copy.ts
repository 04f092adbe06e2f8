import { notice } from './notice.svelte';

/** Copies a field's text and says `done`, or leaves it selected and says `byHand`. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement, done: string, byHand: string) {
  try {
    await navigator.clipboard.writeText(field.value);
    notice.show(done);
  } catch {
    // Plain http and chat apps' browsers have no clipboard API.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    notice.show(document.execCommand('copy') ? done : byHand);
  }
}
