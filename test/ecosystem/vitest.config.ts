import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/ecosystem/*.suite.ts'],
    globalSetup: ['test/ecosystem/copy-and-pack.ts'],
    reporters: ['verbose'],
    // The suites mostly wait for npm.
    maxWorkers: 3,
    testTimeout: 1_200_000,
    hookTimeout: 900_000,
  },
});
