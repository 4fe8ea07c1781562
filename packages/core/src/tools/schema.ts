import { Validator } from '@cfworker/json-schema';
import type { JsonSchema } from '../contracts/model.js';
import type { Schema, StandardSchema } from '../contracts/tool.js';
import { currentDraft } from '../schema-drafts.js';

export type Checked = { value: unknown; problem?: undefined } | { problem: string };

type Emitting = { '~standard': { jsonSchema?: { input(options: object): JsonSchema } } };
type ZodNode = { zodSchema?: { _zod: { def: { type: string; coerce?: boolean } } }; path?: unknown[] };

const isStandard = (schema: Schema): schema is StandardSchema => '~standard' in schema;

/** Nothing for a library that cannot write JSON Schema. */
export function toJsonSchema(schema: Schema, override?: (node: ZodNode) => void): JsonSchema | undefined {
  if (!isStandard(schema)) return schema;
  const options = { target: 'draft-2020-12', libraryOptions: { unrepresentable: 'any', override } };
  const written = (schema as Emitting)['~standard'].jsonSchema?.input(options);
  if (!written) return undefined;
  const { $schema, ...rest } = written;
  return rest;
}

/** What a user should know of a schema: fields that no model can fill in, and rules that cannot be checked. */
export function schemaWarnings(schema: Schema): string[] {
  if (!isStandard(schema)) return currentDraft(schema).warnings;
  const warnings: string[] = [];
  toJsonSchema(schema, ({ zodSchema, path = [] }) => {
    const { type = '', coerce } = zodSchema?._zod.def ?? {};
    if (coerce || !/^(date|bigint|map|set|symbol|function|file|nan)$/.test(type)) return;
    const fix = /date|bigint/.test(type) ? `use z.coerce.${type}()` : 'take a JSON type, and transform it';
    const field = path.filter((_, at) => path[at - 1] === 'properties').join('.') || 'The value';
    warnings.push(`${field} is a ${type}, which JSON cannot hold, so no model can give it: ${fix}.`);
  });
  return warnings;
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

const report = (issues: [where: string, message: string][]): Checked => ({
  problem: issues
    .slice(0, 8)
    .map(([where, message]) => (where ? `${where}: ${message}` : message))
    .join('; '),
});
