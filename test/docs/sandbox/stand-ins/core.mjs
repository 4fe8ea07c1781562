// A failed run is a value, so a sample that printed one would otherwise pass.
import { createAgent as create } from '../../../../packages/core/dist/index.js';
import { fail } from '../fail.mjs';

export * from '../../../../packages/core/dist/index.js';

export const createAgent = (options) =>
  create({
    ...options,
    onEvent(event) {
      // A scripted model fails only where a test means it to.
      const error = options.model.provider !== 'scripted' && event.result?.error;
      if (error) fail(`A run failed: ${error.message} (${error.code})`);
      return options.onEvent?.(event);
    },
  });
