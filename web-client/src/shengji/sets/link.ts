// A set as a part of a link: its JSON in base 32, a checksum, and `z` to mark the end. Chat apps end a link at
// punctuation, take the text after it for part of it and may change its case, so the code is only letters and digits.
import { ruleSetIn, type RuleSet } from './rule-set';

const CHECKSUM_DIGITS = 4;
/** The largest prime with so many digits. Any one wrong character changes the checksum. */
const MODULUS = 1_048_573;

function checksumOf(digits: string): string {
  const sum = [...digits].reduce((sum, digit) => (sum * 32 + parseInt(digit, 32)) % MODULUS, 1);
  return sum.toString(32).padStart(CHECKSUM_DIGITS, '0');
}

/** Numbers of `from` bits as numbers of `to` bits. Bits that are left over are dropped. */
function regrouped(numbers: number[], from: number, to: number): number[] {
  const bits = numbers.map((number) => number.toString(2).padStart(from, '0')).join('');
  return (bits.match(new RegExp(`.{${to}}`, 'g')) ?? []).map((group) => parseInt(group, 2));
}

export function codeOf({ name, game, rules }: RuleSet): string {
  // JSON ignores the spaces, which fill the last digits.
  const bytes = [...new TextEncoder().encode(JSON.stringify({ name, game, rules }))];
  while (bytes.length % 5) bytes.push(32);
  const digits = regrouped(bytes, 8, 5)
    .map((digit) => digit.toString(32))
    .join('');
  return `${digits}${checksumOf(digits)}z`;
}

/** The set in a code. A whole code that this version can't use was made by a `newer` one. */
export function readCode(code: string): RuleSet | 'damaged' | 'newer' {
  const whole = /^([0-9a-v]+)z/.exec(code.toLowerCase())?.[1] ?? '';
  const digits = whole.slice(0, -CHECKSUM_DIGITS);
  if (whole !== digits + checksumOf(digits)) return 'damaged';
  const numbers = [...digits].map((digit) => parseInt(digit, 32));
  try {
    return ruleSetIn(JSON.parse(new TextDecoder().decode(new Uint8Array(regrouped(numbers, 5, 8))))) ?? 'newer';
  } catch {
    return 'damaged';
  }
}
