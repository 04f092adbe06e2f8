import type { Pen } from './pen';

/** A team or a player. */
export interface Standing {
  names: string[];
  won: boolean;
  /** It goes in a badge before the value, such as "Up 2". */
  gain?: string;
  value: string;
}

/** What the picture of a result says. Anyone may see it, so it holds nothing that spoils a deal or opens a room. */
export interface Picture {
  title: string;
  subtitle: string;
  /** Draws about the origin, within 300 to each side and 150 above and below. */
  ornament: (pen: Pen) => void | Promise<void>;
  /** Whether the ornament shines. */
  won: boolean;
  headline: string;
  caption: string;
  /** The filled share of a bar, from 0 to 1. */
  progress?: number;
  figures: [name: string, value: string | number][];
  standings?: Standing[];
  /** What the QR code leads to, in words and as a path. */
  invitation: string;
  path: string;
  /** What is copied with the link. */
  lines?: string[];
}

/** Everything that the picture says, for whoever can't see it. */
export function altOf({ title, subtitle, headline, caption, figures, standings = [], invitation }: Picture): string {
  const sides = standings.map(({ names, gain, value }) => [...names, gain, value].filter(Boolean).join(', '));
  const numbers = figures.map(([name, value]) => `${name}: ${value}`);
  return [title, subtitle, headline, caption, ...numbers, ...sides, invitation].filter(Boolean).join(' · ');
}
