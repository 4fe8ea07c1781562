import { Validator } from '@cfworker/json-schema';
import type { JsonSchema } from '../contracts/model.js';
import { currentDraft } from '../schema-drafts.js';
import { type Checked, report } from './schema.js';

const validators = new WeakMap<JsonSchema, Validator>();

export function validateJson(schema: JsonSchema, value: unknown): Checked {
  // A copy, as the validator writes into its schema.
  const copy = () => JSON.parse(JSON.stringify(currentDraft(schema).schema));
  // Up to draft 7, the keywords beside a reference count for nothing.
  const draft = /draft-0/.test(`${schema.$schema}`) ? '7' : '2020-12';
  const validator = validators.get(schema) ?? new Validator(copy(), draft, false);
  validators.set(schema, validator);
  const { valid, errors } = validator.validate(value);
  if (valid) return { value };
  const causes = errors.filter(({ keyword }) => !/^(properties|items|prefixItems|\$ref|false)$/.test(keyword));
  return report(causes.map(({ instanceLocation, error }) => [instanceLocation.slice(2), error]));
}
