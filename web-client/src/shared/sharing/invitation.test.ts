import { expect, test } from 'vitest';
import { invitationFrom } from './invitation';

const bare = { version: '1', public_url: null, lan_url: null, container: false };
const onLan = { ...bare, lan_url: 'http://192.168.1.5:8080' };

test('the public URL comes first, and then the address that the page was opened by', () => {
  const published = { ...onLan, public_url: 'https://cards.example/' };
  expect(invitationFrom('http://localhost', published)).toEqual({ origin: 'https://cards.example', localOnly: false });
  expect(invitationFrom('http://nas.local', onLan)).toEqual({ origin: 'http://nas.local', localOnly: false });
});

test.each(['localhost', '127.0.0.1', '[::1]', '0.0.0.0'])('%s gives way to the LAN address, or is flagged', (host) => {
  const page = `http://${host}:8080`;
  expect(invitationFrom(page, onLan)).toEqual({ origin: onLan.lan_url, localOnly: false });
  expect(invitationFrom(page, bare)).toEqual({ origin: page, localOnly: true });
});
