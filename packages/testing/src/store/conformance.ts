import type { RunStore } from '@mull/store';
import type { Check } from '../check.js';
import { RECORD_CHECKS } from './record-checks.js';
import { SHARING_CHECKS } from './sharing-checks.js';

/**
 * What the server and sessions rely on in a store. `open` is called twice for each check with the same `name`, of
 * letters, digits and `_`: open the same data both times, and empty data for a new name. The kit closes them.
 */
export function storeConformance(open: (name: string) => RunStore | Promise<RunStore>): Check[] {
  return Object.entries({ ...RECORD_CHECKS, ...SHARING_CHECKS }).map(([name, check]) => ({
    name,
    async run() {
      const place = `kit_${Math.random().toString(36).slice(2)}`;
      const [a, b] = await Promise.all([open(place), open(place)]);
      try {
        await check({ a: a.nonBlocking ?? a, b: b.nonBlocking ?? b });
      } finally {
        await Promise.all([a.close(), b.close()]);
      }
    },
  }));
}
