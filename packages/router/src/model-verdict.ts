import { defineStrategy, readJson, type Strategy } from '@mull/core';
import type { ReasoningDecision } from './decision.js';

type Complexity = ReasoningDecision['complexity'];

const MAX_QUERY_CHARS = 4000;
const SHAPE = {
  type: 'object',
  properties: { complexity: { type: 'string', enum: ['simple', 'complex'] } },
  required: ['complexity'],
};

/** One short call whose answer is the model's reply. */
export const askForVerdict: Strategy = /* @__PURE__ */ defineStrategy({
  name: 'classifier',
  reason: async (_task, { model, messages }) => (await model({ messages, output: SHAPE, temperature: 0 })).text,
});

/** The query is escaped as inside a JSON string, so it cannot end a line, a quotation or a tag of the template. */
export function fillPrompt(template: string, query: string): string {
  const half = MAX_QUERY_CHARS / 2;
  const shown = query.length > MAX_QUERY_CHARS ? `${query.slice(0, half)} […] ${query.slice(-half)}` : query;
  const escaped = JSON.stringify(shown)
    .slice(1, -1)
    .replace(/<(?=[/|a-z])|`(?=``)/gi, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  return template.replaceAll('{query}', () => escaped);
}

const NEGATION = /\b(not|non|no|never|neither|nor|hardly|cannot)\b|n['’]t\b/;
const DENIED_AFTER = /\b(simple|complex)["*]*[?:=][\s"*]*(no|false)\b(?! \w)/g;

/** The verdict in a reply, minding negation. A reply that says both or neither has none. */
export function readVerdict(reply: string): Complexity | undefined {
  const stated = (readJson(reply) as { complexity?: unknown } | undefined)?.complexity;
  const text = (typeof stated === 'string' ? stated : reply).toLowerCase().replace(DENIED_AFTER, 'not $1');
  const clauses = text.split(/[.,;:!\n]|\s[-–—]|\b(?:but|because|so)\b/);
  const verdicts = clauses.flatMap((clause) =>
    [...clause.matchAll(/\b(simple|complex)\b/g)].map(({ 0: word, index }) =>
      (word === 'complex') !== NEGATION.test(clause.slice(0, index)) ? 'complex' : 'simple',
    ),
  );
  // What follows a bare verdict is its explanation, which may well use the other word.
  const leads = /^\W*(not )?(simple|complex)\W*$/.test(clauses[0] ?? '');
  return leads || new Set(verdicts).size === 1 ? verdicts[0] : undefined;
}
