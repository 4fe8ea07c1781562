import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('./packages', import.meta.url));

export default defineConfig({
  // Tests read other packages from source, so that watch mode needs no build.
  resolve: { alias: [{ find: /^@mull\/([\w-]+)(\/[\w-]+)?$/, replacement: `${packages}/$1/src$2/index.ts` }] },
  test: {
    include: ['{packages,apps,examples,scripts,test}/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
