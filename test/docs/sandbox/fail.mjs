import { writeSync } from 'node:fs';

/** Ends the sample at once, as an error could be caught and passed over. */
export function fail(message) {
  writeSync(2, `${message}\n`);
  process.exit(1);
}
