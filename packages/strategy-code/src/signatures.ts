import type { ToolInfo } from '@mull/core';
import { mayWrite } from '@mull/core/strategy';
import type { Binding } from './sandbox/protocol.js';

interface Shape {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
}

const MAX_DEPTH = 5;
const TAKEN =
  /^(\d.*|addTime|minBy|maxBy|await|break|case|catch|class|console|const|continue|debugger|default|delete|do|else|enum|eval|export|extends|false|finally|for|function|if|import|in|instanceof|let|new|null|return|super|switch|this|throw|true|try|typeof|undefined|var|void|while|with|yield|Array|Date|Error|JSON|Map|Math|Number|Object|Promise|Proxy|Reflect|Set|String)$/;

/** Gives each tool a name that JavaScript allows. */
export function bind(tools: readonly ToolInfo[]): Binding[] {
  const used = new Set<string>();
  return tools.map(({ name, description = '', input, readOnly = false }) => {
    let identifier = name.replace(/[^\p{ID_Continue}$]/gu, '_').replace(TAKEN, '_$&');
    while (used.has(identifier) || (identifier !== name && tools.some((tool) => tool.name === identifier))) {
      identifier += '_';
    }
    used.add(identifier);
    const parameters = Object.entries((input as Shape).properties ?? {}).map(([key, shape]) => ({
      name: key,
      description: shape.description ?? '',
      takesObject: /^(\{|object|any)|\| (\{|object)/.test(typeOf(shape, input)),
      scalar: /^(string|number|boolean)$/.test(typeOf(shape, input)),
    }));
    const open = !parameters.length || !!(input.additionalProperties || input.patternProperties);
    return {
      name,
      identifier,
      parameters,
      readOnly,
      open,
      givesList: /\b(lists?|array)\b|^[^{]*\[/i.test(description),
    };
  });
}

/** The tools as TypeScript would declare them, which takes fewer tokens than JSON Schema and is better known. */
export function declare(tools: readonly ToolInfo[], bindings: readonly Binding[]): string {
  const onlyReads = !tools.some(mayWrite);
  const declarations = tools.flatMap(({ description = '', input }, at) => {
    const comment = description.split(/[\r\n]+/).filter(Boolean);
    const fields = fieldsOf(input, input, 0);
    const { identifier, parameters } = bindings[at] as Binding;
    // Names keep arguments from being misplaced. A lone one cannot be, and a small model chains look-ups better without.
    const bare = !fields || (onlyReads && parameters.length === 1 && parameters[0]?.scalar);
    return [...comment.map((line) => `// ${line}`), `${identifier}(${bare ? fields : `{ ${fields} }`})`];
  });
  return declarations.join('\n');
}

function fieldsOf({ properties = {}, required = [] }: Shape, root: Shape, depth: number): string {
  const fields = Object.entries(properties).map(([key, shape]) => {
    const about = shape.description ? ` /* ${shape.description.replace(/\s+|\*\//g, ' ')} */` : '';
    const name = /^[\w$]+$/.test(key) ? key : JSON.stringify(key);
    return `${name}${required.includes(key) ? '' : '?'}: ${typeOf(shape, root, depth + 1)}${about}`;
  });
  return fields.join(', ');
}

export function typeOf(shape: Shape | undefined, root: Shape = shape ?? {}, depth = 1): string {
  if (!shape || depth > MAX_DEPTH) return 'any';
  const inner = (other: Shape | undefined) => typeOf(other, root, depth + 1);
  if (shape.$ref) {
    const path = shape.$ref.split('/').slice(1);
    return inner(path.reduce((node, key) => Object(node)[key], root));
  }
  const values = shape.enum ?? (shape.const === undefined ? undefined : [shape.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  const branches = shape.anyOf ?? shape.oneOf;
  if (branches) return branches.map(inner).join(' | ');
  const types = [shape.type ?? 'any'].flat().map((type) => {
    if (type === 'array') return `Array<${inner(shape.items)}>`;
    if (type === 'object' && shape.properties) return `{ ${fieldsOf(shape, root, depth)} }`;
    return type === 'integer' ? 'number' : type;
  });
  return types.join(' | ');
}
