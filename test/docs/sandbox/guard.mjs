// Preloaded into each sample. It may reach the test's servers and its own. Anything else is refused, and fails it.
import dgram from 'node:dgram';
import dns from 'node:dns';
import { register, syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import { fail } from './fail.mjs';

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[?::1\]?)$/;
const mockPort = Number(process.env.DOCS_MOCK_PORT);
const ports = new Set([mockPort, Number(process.env.DOCS_TEMPORAL_PORT ?? mockPort)]);
const isAllowed = (host, port) => LOOPBACK.test(host) && ports.has(Number(port));

const { listen } = net.Server.prototype;
net.Server.prototype.listen = function (...args) {
  this.prependOnceListener('listening', () => ports.add(this.address().port));
  return listen.apply(this, args);
};

const { connect } = net.Socket.prototype;
net.Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const positional = { port: first, host: typeof second === 'string' ? second : undefined };
  const { host = 'localhost', port, path } = typeof first === 'object' ? first : positional;
  if (path || !isAllowed(host, port)) fail(`Refused a connection to ${path ?? `${host}:${port}`}.`);
  return connect.apply(this, args);
};

for (const owner of [dns, dns.promises]) {
  for (const name of Object.keys(owner).filter((name) => /^(lookup|resolve|reverse)/.test(name))) {
    const real = owner[name];
    owner[name] = (host, ...rest) => (LOOPBACK.test(host) ? real(host, ...rest) : fail(`Refused to look up ${host}.`));
  }
}
dgram.createSocket = () => fail('Refused a datagram socket.');
syncBuiltinESMExports();

const realFetch = fetch;
globalThis.fetch = (input, init) => {
  const url = new URL(input.url ?? input);
  if (url.protocol === 'data:' || isAllowed(url.hostname, url.port)) return realFetch(input, init);
  const mock = `http://127.0.0.1:${mockPort}${url.pathname}${url.search}`;
  return realFetch(input.url ? new Request(mock, input) : mock, init);
};

register('./stand-in-hooks.mjs', import.meta.url);
