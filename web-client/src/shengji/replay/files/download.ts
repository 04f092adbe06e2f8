import type { Replay } from '../frames';

export function download({ record, result }: Replay) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([`${JSON.stringify(record)}\n`], { type: 'application/json' }));
  link.download = `paizhuo-${/^[0-9a-f]{8}/.exec(result.record)?.[0] ?? 'hand'}.json`;
  link.click();
  // Safari reads it only after asking where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
