import type { JsonSchema } from '../contracts/model.js';
import type { Schema, StandardSchema } from '../contracts/tool.js';
import { currentDraft } from '../schema-drafts.js';

export type Checked = { value: unknown; problem?: undefined } | { problem: string };

type Emitting = { '~standard': { jsonSchema?: { input(options: object): JsonSchema } } };
type ZodNode = { zodSchema?: { _zod: { def: { type: string; coerce?: boolean } } }; path?: unknown[] };

export const isStandard = (schema: Schema): schema is StandardSchema => '~standard' in schema;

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

export async function validateStandard(schema: StandardSchema, value: unknown): Promise<Checked> {
  const verdict = await schema['~standard'].validate(value);
  if (!verdict.issues) return verdict;
  const where = (path: readonly (PropertyKey | { key: PropertyKey })[] = []) =>
    path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
  return report(verdict.issues.map(({ path, message }) => [where(path), message]));
}

export const report = (issues: [where: string, message: string][]): Checked => ({
  problem: issues
    .slice(0, 8)
    .map(([where, message]) => (where ? `${where}: ${message}` : message))
    .join('; '),
});
