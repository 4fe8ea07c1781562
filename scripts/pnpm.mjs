// Installs the workspace, then runs a pnpm command, on a machine that has only Node.
import { install, pnpm } from './workspace.mjs';

install();
pnpm(process.argv.slice(2));
