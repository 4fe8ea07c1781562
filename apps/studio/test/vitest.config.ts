import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['apps/studio/test/*.browser.ts'],
    globalSetup: ['apps/studio/test/chromium.ts'],
    reporters: ['verbose'],
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
