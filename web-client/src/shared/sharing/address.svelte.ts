import type { ServerInfo } from '../../protocol';
import { api } from '../net/api';
import { invitationFrom } from './invitation';

/** Where friends can reach this server. */
export class Address {
  /** Undefined until the server has answered; null if it couldn't. */
  server = $state.raw<ServerInfo | null>();
  readonly invitation = $derived(invitationFrom(location.origin, this.server ?? null));

  constructor() {
    api.server().then(
      (info) => (this.server = info),
      () => (this.server = null),
    );
  }

  /** The link to a page. It is empty until the server has answered. */
  of(path: string): string {
    return this.server === undefined ? '' : this.invitation.origin + path;
  }
}
