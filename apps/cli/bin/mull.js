#!/usr/bin/env node
import module from 'node:module';
import { join } from 'node:path';

// From Node 22, this saves compiling at each start whatever is imported after it. The default place is the shared
// temporary folder, where another user could plant code. If the command's own folder is read-only, nothing is kept.
module.enableCompileCache?.(join(import.meta.dirname, '../node_modules/.cache'));
const { main } = await import('../dist/main.js');

const code = await main(process.argv.slice(2));
// A plug-in or an abandoned tool may hold the process open, so leave once the output is written.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
process.exit(code);
