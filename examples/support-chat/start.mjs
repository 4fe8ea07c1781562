// Installs and builds what the example needs, then serves it.
import { install, pnpm } from '../../scripts/workspace.mjs';

const errorsOnly = ['ignore', 2, 2];

console.error('Setting up (slow only the first time)…');
install(['--loglevel=error'], errorsOnly);
pnpm(['--silent', 'build', '--filter=mull-example-support-chat', '--log-order=grouped'], errorsOnly);
await import('./dist/main.js');
