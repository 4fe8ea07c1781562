import type { JsonSchema } from './contracts/model.js';
import { isObject } from './json.js';

export const HOLDS_SCHEMAS =
  /^(items|prefixItems|contains|(additional|unevaluated)(Properties|Items)|propertyNames|(any|one|all)Of|not|if|then|else)$/;
export const NAMES_SCHEMAS = /^(properties|patternProperties|\$defs|definitions|dependentSchemas|dependencies)$/;
const TYPES = /^(null|boolean|integer|number|string|array|object)$/;

export const mapValues = (record: unknown, change: (value: unknown, name: string) => unknown): JsonSchema =>
  Object.fromEntries(Object.entries(record ?? {}).map(([name, value]) => [name, change(value, name)]));

/** What a local reference points at. */
export function lookUp(root: JsonSchema, ref: string): JsonSchema | undefined {
  let node: unknown = /^#(\/|$)/.test(ref) ? root : undefined;
  for (const step of ref.split('/').slice(1)) {
    const key = step.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
    node = (node as JsonSchema | undefined)?.[key.replaceAll('~1', '/').replaceAll('~0', '~')];
  }
  return node as JsonSchema | undefined;
}

const known = new WeakMap<JsonSchema, { schema: JsonSchema; warnings: string[] }>();

/** A schema of any draft, or of OpenAPI, in the words of draft 2020-12. What cannot be checked is left out, and told. */
export function currentDraft(written: JsonSchema): { schema: JsonSchema; warnings: string[] } {
  const ready = known.get(written);
  if (ready) return ready;
  const warnings: string[] = [];
  const places = new Map<string, string>();
  const referring: JsonSchema[] = [];

  function visit(given: unknown, path: string): unknown {
    if (Array.isArray(given)) return given.map((item, at) => visit(item, `${path}/${at}`));
    if (!isObject(given)) return given;
    const { $id, id = $id, $anchor, ...node } = respelled(given);
    for (const name of [id, $anchor && `#${$anchor}`]) if (typeof name === 'string') places.set(name, path);
    for (const [key, value] of Object.entries(node)) {
      if (HOLDS_SCHEMAS.test(key)) node[key] = visit(value, `${path}/${key}`);
      if (NAMES_SCHEMAS.test(key)) node[key] = mapValues(value, (one, name) => visit(one, `${path}/${key}/${name}`));
    }
    if (typeof node.$ref === 'string') referring.push(node);
    try {
      // JavaScript alone refuses a needless escape, as in `\_`.
      if (node.pattern)
        node.pattern = `${node.pattern}`.replace(/\\([^_:@#%&=!~,;<>"' ])|\\(.)/g, (all, _, bare) => bare ?? all);
      RegExp(`${node.pattern}`, 'u');
    } catch {
      warnings.push(`The pattern at ${path} is not one that JavaScript reads, so it is not checked: rewrite it.`);
      delete node.pattern;
    }
    return node;
  }

  const schema = visit(written, '#') as JsonSchema;
  for (const node of referring) {
    const [base = '', pointer = ''] = `${node.$ref}`.split('#');
    const moved = pointer.replace(/\/items(?=\/\d)/g, '/prefixItems');
    const ref = places.get(`${node.$ref}`) ?? `${base ? (places.get(base) ?? base) : '#'}${moved}`;
    if (lookUp(schema, ref) === undefined) {
      warnings.push(`The reference "${node.$ref}" leads nowhere, so any value passes there: put its target in $defs.`);
      delete node.$ref;
    } else node.$ref = ref;
  }
  known.set(written, { schema, warnings });
  return { schema, warnings };
}

/** One node, with each keyword whose form has changed between drafts in its present form. */
function respelled({ additionalItems, nullable, ...node }: JsonSchema): JsonSchema {
  if (Array.isArray(node.items)) [node.prefixItems, node.items] = [node.items, additionalItems ?? {}];
  for (const [flag, bound] of Object.entries({ exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' })) {
    if (typeof node[flag] !== 'boolean') continue;
    if (node[flag] && bound in node) node[flag] = node[bound];
    delete node[node[flag] === node[bound] ? bound : flag];
  }
  if (!Array.isArray(node.required)) delete node.required;
  const flagged = Object.entries(node.properties ?? {}).filter(([, field]) => field?.required === true);
  if (flagged.length) node.required = [...new Set([node.required ?? [], flagged.map(([name]) => name)].flat())];
  if ([node.type].flat().some((type) => !TYPES.test(`${type}`))) delete node.type;
  if (nullable && node.type) node.type = [...new Set([node.type, 'null'].flat())];
  return node;
}
