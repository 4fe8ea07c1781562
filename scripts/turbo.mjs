// Runs turbo with its telemetry off, on any shell.
import { run } from './workspace.mjs';

run('turbo', process.argv.slice(2));
