import type { Reply } from '@mull/core';
import type { Binding } from './sandbox/protocol.js';

const FENCE = /^[ \t]*(`{3,})[ \t]*([\w+#-]*)[^\n`]*\n([\s\S]*?)(?:^[ \t]*\1[ \t]*$|\1\s*(?![\s\S])|(?![\s\S]))/gm;
const JAVASCRIPT = /^(js|javascript|mjs|node|ts|typescript)$/i;
const STATEMENT =
  /^\s*(?:(?:const|let|var) [\w$[{][^=\n]*=|return\b.*;|await [\w$.]+\(|console\.log\(|(?:async )?function [\w$]+\()/;

const OPENING_COMMENTS = /^\s*(?:\/\/.*\n\s*)*/;

const NOT_A_PROGRAM = 'throw new Error("A function can be called only from a program in a js fence");';

/** As in `add{"a": 1}`, `"name": "add"`, `<function=add>` and `Action: add`. */
function triesToCall(text: string, { identifier }: Binding): boolean {
  const name = identifier.replaceAll('$', '\\$');
  return new RegExp(String.raw`(?:^|[>[\]])${name} ?[{(]|(?:name"?[:=] ?"|function=|^Action: )${name}\b`, 'm').test(
    text,
  );
}

/** Told by the user to end with "Answer: …", a model may do so inside the fence. */
function withoutLabel(source: string): string {
  const [line, value] = /\nAnswer:(.*)$/.exec(source) ?? [];
  if (!line) return source;
  const rest = source.slice(0, -line.length);
  return /\breturn\b|console\.log/.test(rest) ? rest.trimEnd() : `${rest}\nreturn${value}`;
}

/** The programs in a reply. Calls in any other form become one that prints their results, so none is taken for the answer. */
export function readPrograms({ text, calls }: Reply, bindings: readonly Binding[]): string[] {
  function isCode(body: string): boolean {
    const rest = body.replace(OPENING_COMMENTS, '');
    return STATEMENT.test(rest) || bindings.some(({ identifier }) => rest.startsWith(`${identifier}(`));
  }
  const fences = [...text.replace(/([^\n`])(```(?:js|javascript)\s)/, '$1\n$2').matchAll(FENCE)];
  const fenced = fences.filter(([, , language = '', body = '']) =>
    language ? JAVASCRIPT.test(language) && !/^\s*\{\s*"/.test(body) : isCode(body) || /^\s*return\b/m.test(body),
  );
  if (fenced.length) return [...new Set(fenced.map(([, , , body = '']) => withoutLabel(body.trim())))];
  if (!calls.length && isCode(text)) return [withoutLabel(text.trim())];
  if (!calls.length) return bindings.some((binding) => triesToCall(text, binding)) ? [NOT_A_PROGRAM] : [];
  const lines = calls.map(({ name, input, problem }) => {
    const identifier = bindings.find((binding) => binding.name === name)?.identifier;
    if (identifier && !problem) return `console.log(await ${identifier}(${JSON.stringify(input)}));`;
    return `throw new Error(${JSON.stringify(problem ?? `There is no function ${name}`)});`;
  });
  return [lines.join('\n')];
}
