import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runServer } from 'verdaccio';
import { base } from './outside.js';

/** An empty registry that anyone may publish to. It has no uplink, so it knows only what it is given. */
export async function loopbackRegistry() {
  const dir = mkdtempSync(join(base, 'registry-'));
  const config = {
    storage: './storage',
    auth: { htpasswd: { file: './htpasswd' } },
    packages: { '**': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  };
  writeFileSync(join(dir, 'config.yaml'), JSON.stringify(config));
  const server = await runServer(join(dir, 'config.yaml'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `//127.0.0.1:${server.address().port}/`;
  return {
    url: `http:${address}`,
    /** npm will not publish without a token, though this registry asks for none. */
    npmrc: `${address}:_authToken=rehearsal\n`,
    close: () => server.close().closeAllConnections(),
  };
}
