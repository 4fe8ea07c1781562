import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/docs/*.suite.ts'],
    maxConcurrency: availableParallelism(),
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
