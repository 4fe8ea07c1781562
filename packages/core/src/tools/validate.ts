import type { Schema } from '../contracts/tool.js';
import { validateJson } from './json-schema.js';
import { type Checked, isStandard, validateStandard } from './schema.js';

// Strategies call this outside any effect, so it cannot wait for a download, as the runtime's `checkValue` may.
export async function validate(schema: Schema, value: unknown): Promise<Checked> {
  return isStandard(schema) ? validateStandard(schema, value) : validateJson(schema, value);
}
