import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Agent, buildConnector } from 'undici';

const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** True only of an ordinary address on the internet. Mapped and NAT64 forms go by the IPv4 address that they carry. */
export function isPublic(address: string): boolean {
  // The parser would read the obsolete ::a.b.c.d as a mapped address.
  if (!isIP(address) || /^::\d+\./.test(address)) return false;
  const ip = ipaddr.process(address);
  if (ip.kind() === 'ipv4') return ip.range() === 'unicast';
  if (ip.match(NAT64)) return isPublic(ip.toByteArray().slice(12).join('.'));
  return ip.match(GLOBAL_UNICAST) && ip.range() === 'unicast';
}

type Resolve = (hostname: string) => Promise<readonly string[]>;

const systemResolve: Resolve = async (hostname) => (await lookup(hostname, { all: true })).map((one) => one.address);

/**
 * A dispatcher that vets each connection, so redirects are covered too. The socket is handed the very addresses that
 * were checked, which leaves no second look-up for a rebinding DNS server to answer.
 */
export function guardedAgent(allowPrivate: boolean | readonly string[], resolve = systemResolve): Agent {
  async function vet({ hostname, port, protocol }: buildConnector.Options) {
    const addresses = isIP(hostname) ? [hostname] : await resolve(hostname);
    const host = isIP(hostname) === 6 ? `[${hostname}]` : hostname;
    const names = [host, `${host}:${port || (protocol === 'https:' ? 443 : 80)}`];
    const allowed =
      typeof allowPrivate === 'boolean' ? allowPrivate : allowPrivate.some((one) => names.includes(one.toLowerCase()));
    if (!allowed && !addresses.every(isPublic)) {
      throw new Error(`${host} is a private address, which is refused unless allowPrivate lists it`);
    }
    if (!addresses.length) throw new Error(`${host} has no address`);
    return addresses.map((address) => ({ address, family: isIP(address) }));
  }

  return new Agent({
    connect(target, done) {
      vet(target)
        .then((vetted) =>
          buildConnector({ autoSelectFamily: true, lookup: (_name, _options, found) => found(null, vetted) })(
            target,
            done,
          ),
        )
        .catch((error) => done(error, null));
    },
  });
}
