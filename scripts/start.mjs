// Installs and builds what an app needs, then runs it. Set-up talks on stderr, which leaves stdout to the app.
// Usage: node scripts/start.mjs demo|cli [ARGUMENTS]
import { spawnSync } from 'node:child_process';
import { install, pnpm, root } from './workspace.mjs';

const ENTRIES = { demo: 'dist/main.js', cli: 'bin/mull.js' };
const [app, ...args] = process.argv.slice(2);
const errorsOnly = ['ignore', 2, 2];

console.error('Setting up (slow only the first time)…');
install(['--loglevel=error'], errorsOnly);
pnpm(['--silent', 'build', `--filter=@mull/${app}`, '--log-order=grouped'], errorsOnly);
const { status } = spawnSync(process.execPath, [`${root}/apps/${app}/${ENTRIES[app]}`, ...args], { stdio: 'inherit' });
process.exit(status ?? 1);
