import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    license: { fileName: 'licenses.txt' },
    rollupOptions: {
      // Fixed names, so that a build restored from the cache overwrites the last one and leaves nothing stale.
      output: { entryFileNames: 'studio.js', assetFileNames: '[name][extname]' },
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
    },
  },
});
