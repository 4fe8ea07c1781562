import type { JsonSchema, ToolSpec } from '@mull/core';

// The notation: https://github.com/ggml-org/llama.cpp/blob/master/grammars/README.md
// Space and digits are bounded, as a small model can repeat either for ever.
const JSON_RULES = String.raw`
ws ::= | " " | "\n" [ \t]{0,16}
char ::= [^"\\\x00-\x1F] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4})
string ::= "\"" char* "\""
natural ::= "0" | [1-9] [0-9]{0,15}
integer ::= "-"? natural
number ::= integer ("." [0-9]{1,17})? ([eE] [-+]? [0-9]{1,2})?
boolean ::= "true" | "false"
null ::= "null"
array ::= "[" ws (value ("," ws value)* ws)? "]"
object ::= "{" ws (string ":" ws value ("," ws string ":" ws value)* ws)? "}"
value ::= object | array | string | number | boolean | null
date ::= [0-9]{4} "-" ("0" [1-9] | "1" [0-2]) "-" ("0" [1-9] | [12] [0-9] | "3" [01])
time ::= ([01] [0-9] | "2" [0-3]) ":" [0-5] [0-9] ":" [0-5] [0-9]
date-time ::= date "T" time "Z"`;

/** llama.cpp unrolls repetitions, so larger bounds are left to validation. */
const MAX_REPEATS = 100;

const literal = (text: string) =>
  `"${text.replace(/["\\]/g, '\\$&').replace(/\p{Cc}/gu, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`)}"`;

const json = (value: unknown) => literal(JSON.stringify(value));
const isSchema = (value: unknown): value is JsonSchema => typeof value === 'object' && value !== null;
const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function repeat(min: unknown, max: unknown, already = 0): string {
  const bound = (count: unknown) => (Number(count) <= MAX_REPEATS ? Math.max(0, Number(count) - already) : '');
  return `{${bound(min) || 0},${bound(max)}}`;
}

/** Builds one grammar. What it cannot express of a schema becomes any JSON of that type, never an error. */
class Rules {
  readonly #bodies: string[] = [];
  readonly #names = new Map<JsonSchema, string>();

  grammar(root: string): string {
    return [`root ::= ${root}`, ...this.#bodies.map((body, index) => `r${index} ::= ${body}`), JSON_RULES, ''].join(
      '\n',
    );
  }

  of(schema: unknown, root: JsonSchema): string {
    if (!isSchema(schema)) return 'value';
    const known = this.#names.get(schema);
    if (known) return known;
    // Named before it is written, so that a schema can refer to itself.
    const index = this.#bodies.push('') - 1;
    this.#names.set(schema, `r${index}`);
    this.#bodies[index] = this.#body(schema, root);
    return `r${index}`;
  }

  #add(body: string): string {
    return `r${this.#bodies.push(body) - 1}`;
  }

  #body(schema: JsonSchema, root: JsonSchema): string {
    if (typeof schema.$ref === 'string') {
      const keys = schema.$ref.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
      const target = keys.slice(1).reduce<unknown>((at, key) => (isSchema(at) ? at[key] : undefined), root);
      return keys[0] === '#' ? this.of(target, root) : 'value';
    }
    if ('const' in schema) return json(schema.const);
    if (listed(schema.enum).length) return listed(schema.enum).map(json).join(' | ');
    const choices = listed(schema.anyOf ?? schema.oneOf ?? (listed(schema.allOf).length === 1 && schema.allOf));
    if (choices.length && !schema.properties) return choices.map((choice) => this.of(choice, root)).join(' | ');
    const types = [schema.type ?? (schema.properties && 'object')].flat();
    return types.map((type) => this.#typed(type, schema, root)).join(' | ') || 'value';
  }

  #typed(type: unknown, schema: JsonSchema, root: JsonSchema): string {
    if (type === 'object') return this.#object(schema, root);
    if (type === 'array') return this.#array(schema, root);
    if (type === 'integer' && Number(schema.minimum ?? schema.exclusiveMinimum) >= 0) return 'natural';
    if (type === 'integer' || type === 'number' || type === 'boolean' || type === 'null') return type;
    if (type !== 'string') return 'value';
    const dated = schema.format === 'date' || schema.format === 'date-time';
    return `"\\"" ${dated ? schema.format : `char${repeat(schema.minLength, schema.maxLength)}`} "\\""`;
  }

  #array(schema: JsonSchema, root: JsonSchema): string {
    const tuple = listed(schema.prefixItems ?? schema.items).map((item) => this.of(item, root));
    if (tuple.length) return `"[" ws ${tuple.join(' "," ws ')} ws "]"`;
    if (schema.maxItems === 0) return '"[]"';
    const item = this.of(schema.items, root);
    const items = `${item} ("," ws ${item})${repeat(schema.minItems, schema.maxItems, 1)} ws`;
    return `"[" ws (${items})${schema.minItems ? '' : '?'} "]"`;
  }

  #object(schema: JsonSchema, root: JsonSchema): string {
    const { properties, additionalProperties: others, propertyNames: names } = schema;
    const required = listed(schema.required);
    const fields: Record<string, unknown> = {
      ...(isSchema(properties) && properties),
      ...Object.fromEntries(
        required.filter((key) => !Object.hasOwn(Object(properties), `${key}`)).map((key) => [key, others]),
      ),
    };
    if (!Object.keys(fields).length) {
      if (others === false || (properties && !others)) return '"{" ws "}"';
      const pair = `${isSchema(names) && names.enum ? this.of(names, root) : 'string'} ":" ws ${this.of(others, root)}`;
      return `"{" ws (${pair} ("," ws ${pair})* ws)? "}"`;
    }
    // From the last field back: `first` is what may open the object, and `rest` what may follow a field.
    let [first, rest] = ['""', '""'];
    for (const [key, field] of Object.entries(fields).reverse()) {
      const pair = `${json(key)} ":" ws ${this.of(field, root)}`;
      const optional = !required.includes(key);
      first = this.#add(`${pair} ${rest}${optional ? ` | ${first}` : ''}`);
      rest = this.#add(`("," ws ${pair})${optional ? '?' : ''} ${rest}`);
    }
    return `"{" ws ${first} ws "}"`;
  }
}

export function outputGrammar(schema: JsonSchema): string {
  const rules = new Rules();
  return rules.grammar(rules.of(schema, schema));
}

/** What stands before, between and after the calls of one reply. */
export interface CallSyntax {
  open: string;
  between: string;
  close: string;
  /** The model says that it needs no tool with a list of no calls. */
  mayBeEmpty?: boolean;
}

/** The tag that opens a call, such as `<tool_call>`. */
export const tagOf = ({ open }: CallSyntax) => open.slice(0, open.indexOf('>') + 1);

export const oneOfGrammar = (texts: string[]) => `root ::= ${texts.map(literal).join(' | ')}`;

/** Any text that does not open with markup. */
export const NO_CALL_GRAMMAR = String.raw`root ::= [^<\x00- ] [^\x00]*`;

const MAX_CALLS = 8;

export function callGrammar(tools: readonly ToolSpec[], { open, between, close, mayBeEmpty }: CallSyntax): string {
  const rules = new Rules();
  const calls = tools.map(
    ({ name, input }) =>
      `${literal(`{"name": ${JSON.stringify(name)}, "arguments":`)} ws ${rules.of(input, input)} "}"`,
  );
  const more = `(${literal(between)} call){0,${MAX_CALLS - 1}}`;
  return rules.grammar(
    `${literal(open)} (call ${more})${mayBeEmpty ? '?' : ''} ${literal(close)}\ncall ::= ${calls.join(' | ')}`,
  );
}
