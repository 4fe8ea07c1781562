import { expect, test } from 'vitest';
import { observe, serve } from '../../test/harness.js';
import { isPublic } from './address-guard.js';
import { fetchUrl } from './fetch-url.js';

// Other addresses meet only the pure check. Every URL below leads to a listener of the test's own.
const words = (text) => text.trim().split(/\s+/);

test.each(
  words(`0.0.0.0 10.1.2.3 100.64.0.1 127.9.9.9 169.254.169.254 172.31.255.255 192.168.0.1 192.0.0.8 198.18.0.1
    224.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 ::7f00:1 ::8.8.8.8 ::ffff:10.0.0.1 ::ffff:a9fe:a9fe ::ffff:0:a00:1
    64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1 2001:db8::1 fd00:ec2::254 fe80::1%eth0 fec0::1 ff02::1 junk`),
)('%s is not public', (address) => expect(isPublic(address)).toBe(false));

test.each(words('8.8.8.8 172.32.0.1 100.128.0.1 2606:4700::1111 ::ffff:8.8.8.8 64:ff9b::808:808'))(
  '%s is public',
  (address) => expect(isPublic(address)).toBe(true),
);

const says = (text) => (_request, response) => response.end(text);

test.each(words('127.0.0.1 127.1 2130706433 0x7f.0.0.1 0177.0.0.1 [::ffff:127.0.0.1] [::ffff:7f00:1]'))(
  'no connection is made to %s until it is allowed',
  async (host) => {
    const { port, seen } = await serve(says('inside'));
    const url = `http://${host}:${port}/`;
    expect(await observe(fetchUrl(), { url })).toMatch(/private address/);
    expect(seen.connections).toBe(0);
    expect(await observe(fetchUrl({ allowPrivate: true }), { url })).toMatch(/inside/);
  },
);

test('IPv6 loopback is refused until it is allowed', async ({ skip }) => {
  const { url, seen } = await serve(says('inside'), '::1').catch(() => skip('There is no IPv6 loopback.'));
  expect(await observe(fetchUrl(), { url })).toMatch(/private address/);
  expect(seen.connections).toBe(0);
  expect(await observe(fetchUrl({ allowPrivate: ['[::1]'] }), { url })).toMatch(/inside/);
});

test('a name is judged by what it resolves to', async () => {
  const { port, seen } = await serve(says('inside'));
  const tool = fetchUrl({ resolve: async () => ['127.0.0.1'] });
  expect(await observe(tool, { url: `http://localhost:${port}` })).toMatch(/localhost is a private address/);
  expect(seen.connections).toBe(0);
});

test('the socket goes to the address that was checked, with no second look-up', async ({ skip }) => {
  const rebound = await serve(says('rebound'));
  await serve(says('checked'), '127.0.0.2', rebound.port).catch(() => skip('There is one loopback address only.'));
  const answers = ['127.0.0.2'];
  const tool = fetchUrl({ allowPrivate: ['LocalHost'], resolve: async () => [answers.shift() ?? '127.0.0.1'] });
  expect(await observe(tool, { url: `http://localhost:${rebound.port}` })).toMatch(/checked/);
  expect(rebound.seen.connections).toBe(0);
});

test('each redirect is checked', async () => {
  const inner = await serve(says('inside'));
  const outer = await serve(({ url }, response) =>
    response.writeHead(302, { location: url === '/' ? '/hop' : inner.url }).end(),
  );
  const tool = fetchUrl({ allowPrivate: [`127.0.0.1:${outer.port}`] });
  expect(await observe(tool, { url: outer.url })).toMatch(/private address/);
  expect(outer.seen.urls).toEqual(['/', '/hop']);
  expect(inner.seen.connections).toBe(0);
});
