type Cause = 'notJson' | 'cutOff' | 'notRecord' | 'newer' | 'field' | 'cards' | 'unfinished';

/** Why a record can't be shown. */
export class RecordError extends Error {
  readonly kind: Cause;
  /** The path of the field at fault, or the format's number. */
  readonly detail: string;
  /** Its line in a file, from 1. */
  readonly line: number | undefined;

  constructor(kind: Cause, detail = '', line?: number) {
    super(`${kind} ${detail}`);
    this.kind = kind;
    this.detail = detail;
    this.line = line;
  }
}
