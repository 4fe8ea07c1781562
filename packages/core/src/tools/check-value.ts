import type { Schema } from '../contracts/tool.js';
import { onDemand } from '../scope/on-demand.js';
import { type Checked, isStandard, validateStandard } from './schema.js';

const validator = /* @__PURE__ */ onDemand('JSON Schema validator', () => import('./json-schema.js'));

/** `validate` for the runtime, which loads the JSON Schema validator only for a schema that cannot check values itself. */
export async function checkValue(schema: Schema, value: unknown): Promise<Checked> {
  return isStandard(schema) ? validateStandard(schema, value) : (await validator()).validateJson(schema, value);
}
