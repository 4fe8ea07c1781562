// Installs and builds what the demo needs, then runs it. Set-up talks on stderr, which leaves stdout to the demo.
import { spawnSync } from 'node:child_process';
import { install, pnpm, root } from './workspace.mjs';

const errorsOnly = ['ignore', 2, 2];

console.error('Setting up (slow only the first time)…');
install(['--loglevel=error'], errorsOnly);
pnpm(['--silent', 'build', '--filter=@mull/demo', '--log-order=grouped'], errorsOnly);
const demo = spawnSync(process.execPath, [`${root}/apps/demo/dist/main.js`, ...process.argv.slice(2)], {
  stdio: 'inherit',
});
process.exit(demo.status ?? 1);
