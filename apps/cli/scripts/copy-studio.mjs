// Puts the built studio inside the CLI's own output, so that turbo caches it there and the tarball holds it.
import { cpSync, rmSync } from 'node:fs';

const target = new URL('../dist/studio', import.meta.url);
rmSync(target, { recursive: true, force: true });
cpSync(new URL('../../studio/dist', import.meta.url), target, { recursive: true });
