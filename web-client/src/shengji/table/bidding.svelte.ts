import { t } from '../../i18n/language.svelte';
import type { Prompt, Trump } from '../../protocol';
import type { Room } from '../room/room.svelte';

interface Choice {
  points?: number;
  trump?: Trump;
}

/** The bid or the trumps that I am choosing in sandaha. Nothing starts as chosen, so one stray tap sends neither. */
export class Bidding {
  readonly #room: Room;
  #chosen = $state.raw<{ turn: number; choice: Choice } | null>(null);

  constructor(room: Room) {
    this.#room = room;
  }

  get prompt(): Prompt | null {
    const { prompt, auto } = this.#room;
    return (prompt?.ask === 'bid' || prompt?.ask === 'name_trump') && !auto ? prompt : null;
  }

  get choice(): Choice {
    return this.#chosen && this.#chosen.turn === this.prompt?.turn ? this.#chosen.choice : {};
  }

  choose(choice: Choice) {
    if (this.prompt) this.#chosen = { turn: this.prompt.turn, choice };
  }

  async hint() {
    const hint = await this.#room.hint(({ points, trump, surrender }) => {
      if (surrender) return t.bidding.hintSurrender;
      return points || trump ? '' : t.bidding.hintPass;
    });
    if (hint) this.choose({ points: hint.points, trump: hint.surrender ? undefined : hint.trump });
  }
}
