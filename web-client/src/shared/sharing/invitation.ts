import type { ServerInfo } from '../../protocol';

export interface Invitation {
  origin: string;
  /** True when the link opens on this computer alone. */
  localOnly: boolean;
}

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The origin that opens on a friend's phone, if there is one. */
export function invitationFrom(page: string, server: ServerInfo | null): Invitation {
  if (server?.public_url) return { origin: server.public_url.replace(/\/+$/, ''), localOnly: false };
  if (!LOOPBACK.test(new URL(page).hostname)) return { origin: page, localOnly: false };
  return { origin: server?.lan_url ?? page, localOnly: !server?.lan_url };
}
