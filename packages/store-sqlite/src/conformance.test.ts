import { join } from 'node:path';
import { storeConformance } from '@mull/testing';
import { beforeEach, expect, test } from 'vitest';
import { newPath } from '../test/kit.js';
import { openStore } from './index.js';

let folder;
beforeEach(() => {
  folder = newPath();
});
const open = (name) => openStore(join(folder, name));

for (const { name, run } of storeConformance(open)) test(name, run);

test('the kit fails a store that lets anyone claim a run', async () => {
  const careless = (name) => {
    const store = open(name).nonBlocking;
    return { ...store, journal: { ...store.journal, claim: () => () => {} } };
  };
  const check = storeConformance(careless).find(({ name }) => name.includes('live run'));
  await expect(check.run()).rejects.toThrow('throw from claim');
});
