import { checkOptions, defineStrategy, type Json, type JsonSchema, MullError, type Strategy, textOf } from '@mull/core';
import { section, validate } from '@mull/core/strategy';
import { ask } from './ask.js';
import { EXTRACT_PROMPTS } from './prompts.js';

export interface Field {
  name: string;
  /** Of its value. Default: any text. */
  schema?: JsonSchema;
  required?: boolean;
  /** Its value is always a piece of the task's text, so one that is not was made up, and is dropped. */
  quoted?: boolean;
  /** Values that it has had, which show the model what the field means. */
  samples?: Json[];
}

export interface ExtractOptions {
  fields: Field[];
  prompts?: Partial<typeof EXTRACT_PROMPTS>;
}

export const isQuoted = (value: unknown, text: string) =>
  typeof value === 'string' && !!value.trim() && text.toLowerCase().includes(value.toLowerCase());

/** Answers with a JSON object of known fields, usually in one call. It uses no tools. */
export function extract<C = unknown>(options: ExtractOptions): Strategy<C> {
  checkOptions('extract', options, { fields: 'array', prompts: 'object' });
  const { fields = [], prompts: own = {} } = options;
  checkOptions('extract: prompts', own, {
    instructions: 'string',
    samples: 'string',
    examples: 'string',
    turn: 'string',
    text: 'string',
  });
  for (const [at, field] of fields.entries()) {
    const rules = {
      name: 'string',
      schema: 'object',
      required: 'boolean',
      quoted: 'boolean',
      samples: 'array',
    } as const;
    checkOptions(`extract: fields[${at}]`, field, rules);
  }
  if (!fields.length || fields.some(({ name }) => !name)) {
    throw new MullError('bad_config', 'extract needs named fields, as in { fields: [{ name: "date" }] }.');
  }
  const prompts = { ...EXTRACT_PROMPTS, ...own };
  const shape = {
    type: 'object',
    properties: Object.fromEntries(fields.map(({ name, schema = { type: 'string' } }) => [name, schema])),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  };
  const samples = fields.flatMap(({ name, samples }) => (samples ? `${name}: ${JSON.stringify(samples)}` : []));
  /** Without the fields that are unknown, empty or made up. `said` is false when a file may have given them. */
  function stated(record: object, said: string | false) {
    const given = new Map(Object.entries(record));
    const kept = fields.flatMap(({ name, required, quoted }) => {
      const value = given.get(name);
      const found =
        quoted && said
          ? [value, `${value}`.replace(/\p{P}+$/u, '')].find((form) => value && isQuoted(form, said))
          : (value ?? undefined);
      return required ? [[name, found ?? value]] : found === undefined ? [] : [[name, found]];
    });
    return Object.fromEntries(kept.filter(([, value]) => value !== undefined));
  }

  return defineStrategy<C>({
    name: 'extract',
    version: '1.0.0',
    // Without the samples, which are the user's data, as a strategy's config is shown in listings.
    config: { fields: fields.map(({ name }) => name), prompts: { ...own } },
    async reason(task, context) {
      const pairs = context.examples.flatMap(({ input, answer }) =>
        answer ? `${section(prompts.text, input)}\n${JSON.stringify(answer)}` : [],
      );
      const question = {
        constant: [prompts.instructions, samples.length ? [prompts.samples, ...samples].join('\n') : ''],
        shown: pairs.length ? [prompts.examples, ...pairs, prompts.turn] : [],
        label: prompts.text,
      };
      const said =
        task.every(({ type }) => type === 'text') && context.messages.map(({ content }) => textOf(content)).join('\n');
      const output = context.output ?? shape;
      // Shown a schema, a small model fills every field, stated or not. So it is shown one only after a bad reply.
      let reply = await ask(task, context, question);
      const fits = async () =>
        !!reply.value && (await validate(output, stated(reply.value, said))).problem === undefined;
      if (!(await fits())) reply = await ask(task, context, { ...question, output });
      if (!(await fits())) return { answer: reply.text, confident: false };
      const answer = JSON.stringify(stated(reply.value as object, said));
      context.step({ type: 'answer', content: answer });
      return answer;
    },
  });
}
