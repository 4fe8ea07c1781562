import { defineConfig } from 'vitest/config';
import base from '../../../vitest.config.js';

export default defineConfig({
  resolve: base.resolve,
  test: {
    include: ['test/providers/servers/real-servers.ts'],
    globalSetup: ['test/providers/servers/needs.ts'],
    reporters: ['verbose'],
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
