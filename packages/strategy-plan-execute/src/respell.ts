import type { Json, JsonObject, ToolInfo } from '@mull/core';
import { fill } from './references.js';

// Planners spell a plan as other frameworks do. Passed over, a step's arguments would be lost, or a reference would
// reach a tool as text. So each spelling is either put into mull's, or the plan is refused.

interface Known {
  tools: readonly ToolInfo[];
  task: string;
  /** The ids of an earlier plan's steps. */
  earlier: string[];
}

const KEYS = {
  id: /^(step)?id$/,
  description: /^desc(ription)?$/,
  tool: /^(tool|function)(name)?$/,
  arguments: /^(tool|function|action)?(args?|arguments?|kwargs|param(eter)?s?|inputs?)$/,
  depends_on: /^(dep(ends(on)?|s|endency|endencies)?|needs|after|requires|prerequisites)$/,
};

const isRecord = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isEmpty = (value: Json | undefined) => /^(null|""|\{\}|\[\])$/.test(JSON.stringify(value ?? null));
const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A plan in mull's spelling. Throws an error that says what cannot be understood. */
export function respell(plan: Json | undefined, known: Known): Json | undefined {
  const written = isRecord(plan) ? plan.steps : plan;
  if (!Array.isArray(written) || !written.every(isRecord)) return plan;
  const steps = written.map((step) => withKeys(step, known.tools));
  const ids = [...steps.map(({ id }) => `${id}`.trim()), ...known.earlier].filter((id) => id && id.length <= 80);
  const rewrite = referenceRewriter(ids, known.task);
  return { steps: steps.map((step) => ({ ...step, arguments: rewrite(step.arguments ?? null, `${step.id}`) })) };
}

function withKeys(written: JsonObject, tools: Known['tools']): JsonObject {
  const step: JsonObject = {};
  const others: [string, Json | undefined][] = [];
  for (const [key, value] of Object.entries(written).filter((entry) => !isEmpty(entry[1]))) {
    const bare = key.toLowerCase().replace(/[\s_-]/g, '');
    const namesTool = /^(action|name)$/.test(bare) && tools.some(({ name }) => name === value);
    const own = namesTool ? 'tool' : Object.entries(KEYS).find(([, spellings]) => spellings.test(bare))?.[0];
    if (!own) others.push([key, value]);
    else if (own in step && JSON.stringify(step[own]) !== JSON.stringify(value)) {
      throw new Error(`step "${step.id}" gives its ${own} twice, once as "${key}".`);
    } else step[own] = value;
  }
  if (Array.isArray(step.depends_on)) {
    step.depends_on = step.depends_on.map((id) =>
      typeof id === 'string' ? id.replace(/^\{\{|\.output\}*$/g, '') : id,
    );
  }
  const parameters = tools.find(({ name }) => name === step.tool)?.input.properties ?? {};
  // A remark, such as "reason", is harmless. Anything else may be meant for the tool.
  const lost = others.find(([key, value]) => typeof value === 'object' || Object.hasOwn(parameters as object, key));
  if (lost && step.tool) throw new Error(`step "${step.id}" has "${lost[0]}", which is no part of a step.`);
  return step;
}

function referenceRewriter(ids: string[], task: string) {
  const id = `(${ids
    .toSorted((a, b) => b.length - a.length)
    .map(literal)
    .join('|')})`;
  const fields = String.raw`((?:\.[\w-]+|\[\d+\])*)`;
  const result = String.raw`[._](?:outputs?|results?)(?![\w-])`;
  const path = String.raw`(?:steps?\.)?${id}(?:${result})?${fields}`;
  const forms = [
    String.raw`\$?\{\{\s*[.$]?${path}\s*\}\}`,
    String.raw`\$\{\s*${path}\s*\}`,
    String.raw`[{<](?:steps?\.)?${id}${result}${fields}[}>]`,
    String.raw`\$(?!\d)${path}(?![\w-])`,
    String.raw`^(?:steps?\.)?${id}${result}${fields}$`,
  ];
  const reference = new RegExp(forms.join('|'), 'g');
  // What still looks like one: a template, a sign before a step's id, an id such as s1, or "the result of step 1".
  const suspect = new RegExp(
    [
      String.raw`\{\{[^{}]*(?:output|result|step|prev)[^{}]*\}\}|#E\d+|^\$(?:prev\w*|\d)$|\b(?:outputs?|results?) (?:of|from) (?:the )?(?:step|previous|${id}\b)`,
      String.raw`[$#@<{[](?!\d)${id}(?![\w-])|(?<![\w-])(?=[a-z_-]+\d)${id}(?![a-z\d-])`,
    ].join('|'),
    'gi',
  );

  return function rewrite(value: Json, step: string): Json {
    if (Array.isArray(value)) return value.map((item) => rewrite(item, step));
    if (isRecord(value)) {
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, rewrite(inner ?? null, step)]));
    }
    if (typeof value !== 'string') return value;
    const text = value.replace(reference, (found, ...groups) => {
      const [name, rest] = groups.slice(0, forms.length * 2).filter((group) => group !== undefined);
      return task.includes(found) ? found : `{{${name}.output${rest}}}`;
    });
    const unclear = fill(text, () => ' ')
      .match(suspect)
      ?.find((found) => found !== step && !task.includes(found));
    if (unclear) throw new Error(`step "${step}" has "${unclear}" in an argument, which is no {{id.output}}.`);
    return text;
  };
}
