import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['examples/support-chat/test/*.browser.ts'],
    testTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
