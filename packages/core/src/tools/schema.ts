import { Validator } from '@cfworker/json-schema';
import type { JsonSchema } from '../contracts/model.js';
import type { Schema, StandardSchema } from '../contracts/tool.js';

export type Checked = { value: unknown; problem?: undefined } | { problem: string };

type Emitting = { '~standard': { jsonSchema?: { input(options: object): JsonSchema } } };

const isStandard = (schema: Schema): schema is StandardSchema => '~standard' in schema;

/** Nothing for a library that cannot write JSON Schema. */
export function toJsonSchema(schema: Schema): JsonSchema | undefined {
  if (!isStandard(schema)) return schema;
  const options = { target: 'draft-2020-12', libraryOptions: { unrepresentable: 'any' } };
  const written = (schema as Emitting)['~standard'].jsonSchema?.input(options);
  if (!written) return undefined;
  const { $schema, ...rest } = written;
  return rest;
}

const validators = new WeakMap<JsonSchema, Validator>();

export async function validate(schema: Schema, value: unknown): Promise<Checked> {
  if (isStandard(schema)) {
    const verdict = await schema['~standard'].validate(value);
    if (!verdict.issues) return verdict;
    const where = (path: readonly (PropertyKey | { key: PropertyKey })[] = []) =>
      path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
    return report(verdict.issues.map(({ path, message }) => [where(path), message]));
  }
  // A copy, as the validator writes into its schema.
  const validator = validators.get(schema) ?? new Validator(JSON.parse(JSON.stringify(schema)), '2020-12', false);
  validators.set(schema, validator);
  const { valid, errors } = validator.validate(value);
  if (valid) return { value };
  const causes = errors.filter(({ keyword }) => !/^(properties|items|\$ref|false)$/.test(keyword));
  return report(causes.map(({ instanceLocation, error }) => [instanceLocation.slice(2), error]));
}

const report = (issues: [where: string, message: string][]): Checked => ({
  problem: issues
    .slice(0, 8)
    .map(([where, message]) => (where ? `${where}: ${message}` : message))
    .join('; '),
});
