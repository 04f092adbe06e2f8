import { isDefaultName, t } from '../../i18n/language.svelte';
import type { Guest } from '../../protocol';
import { isText, Stored, StoredForGuest } from '../stored';
import { api, ApiError, hasCode } from './api';

const savedToken = new Stored('token', isText);
/** The id of the guest whose rooms and puzzles this browser remembers. */
const lastGuest = new Stored('guest', isText);

/** Who this browser is. The token is stored here, and the server keeps it in a cookie in case that is wiped. */
class Identity {
  current = $state.raw<Guest | null>(null);
  /** Whether the server has rejected this browser's token, and the user hasn't yet recovered or started afresh. */
  signedOut = $state(false);
  #restoring: Promise<boolean> | null = null;
  #creating: Promise<Guest> | null = null;

  /** Whether they chose their name, rather than being given one. */
  get named(): boolean {
    return this.current !== null && !isDefaultName(this.current.name);
  }

  /** Asks the server who this is, once. False means that the request failed, and can be tried again. */
  restore(): Promise<boolean> {
    return (this.#restoring ??= this.#ask());
  }

  /** The guest, made with a default name if there is none yet. */
  async ensure(): Promise<Guest> {
    // A new guest would replace the cookie, so one is made only after the server says that it has none.
    const known = await this.known();
    if (!known && this.signedOut) throw new ApiError({ code: 'bad_token', message: 'this device was signed out' });
    return known ?? (this.#creating ??= this.#create().finally(() => (this.#creating = null)));
  }

  /** Makes a request with the guest's token. If the server rejects the token, the guest is signed out. */
  async signed<T>(request: (token: string) => Promise<T>): Promise<T> {
    const { token } = await this.ensure();
    try {
      return await request(token);
    } catch (error) {
      if (hasCode(error, 'bad_token') && this.current?.token === token) this.signOut();
      throw error;
    }
  }

  /** Makes a request that needs no guest, with the guest's token if there is one. */
  async asAnyone<T>(request: (token?: string) => Promise<T>): Promise<T> {
    return (await this.known()) ? this.signed(request) : request();
  }

  async setName(name: string) {
    const rename = (token: string) => api.renameGuest(token, name);
    this.#save(await ((await this.known()) ? this.signed(rename) : api.createGuest(name)));
  }

  /** Becomes the guest of a recovery code, in place of any other. */
  async recover(code: string): Promise<Guest> {
    await this.restore();
    return this.#save(await api.recover(code));
  }

  /** The guest, if this browser has one. It throws if the server can't be asked. */
  async known(): Promise<Guest | null> {
    if (!(await this.restore())) await this.#load();
    return this.current;
  }

  /** Forgets a guest whose token the server has rejected. */
  signOut() {
    // Another tab may have saved a newer token.
    if (!this.current || savedToken.get() === this.current.token) savedToken.set(null);
    lastGuest.set(lastGuest.get() ?? 'unknown');
    this.current = null;
    this.signedOut = true;
  }

  async #create(): Promise<Guest> {
    return this.#save(await api.createGuest(t.common.defaultName(10 + Math.floor(Math.random() * 90))));
  }

  async #ask(): Promise<boolean> {
    try {
      await this.#load();
      return true;
    } catch {
      this.#restoring = null;
      return false;
    }
  }

  async #load() {
    try {
      this.#save(await api.session(savedToken.get() ?? undefined));
    } catch (error) {
      if (!hasCode(error, 'bad_token')) throw error;
      if (savedToken.get() !== null) this.signOut();
    }
  }

  #save(known: Guest): Guest {
    if ((lastGuest.get() ?? known.id) !== known.id) StoredForGuest.forgetAll();
    lastGuest.set(known.id);
    savedToken.set(known.token);
    this.signedOut = false;
    return (this.current = known);
  }
}

export const guest = new Identity();
