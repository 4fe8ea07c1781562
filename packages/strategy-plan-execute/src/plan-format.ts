import {
  type Json,
  type JsonObject,
  type JsonSchema,
  readJson,
  type StrategyContext,
  suggest,
  type ToolInfo,
} from '@mull/core';
import { z } from 'zod';
import { referencesIn } from './references.js';

/** A step as the model wrote it. */
export interface Draft {
  id: string;
  description: string;
  tool?: string;
  arguments: JsonObject;
  /** Those it named, and those that its references imply. */
  dependsOn: string[];
}

const MAX_STEPS_READ = 1000;
const ANY_ARGUMENTS = { type: 'object' };

const id = z.union([z.string().trim().min(1).max(80), z.number().transform(String)]);
const ids = z.union([z.array(id), id.transform((one) => [one]), z.literal('').transform(() => [])]).nullish();

const step = z.object({
  id,
  description: z.string().nullish(),
  tool: z.string().trim().nullish(),
  arguments: z.record(z.string(), z.json()).nullish(),
  depends_on: ids,
  dependsOn: ids,
});

const plan = z.object({ steps: z.array(step).max(MAX_STEPS_READ) });

/** A model may leave out the object round the steps, and write a step's arguments as text. */
function tidied(json: Json): unknown {
  const steps: unknown = Array.isArray(json) ? json : Object(json).steps;
  if (!Array.isArray(steps)) return json;
  const decoded = (text: string) => (text ? (readJson(text) ?? text) : null);
  return {
    steps: steps.map((one) =>
      typeof one?.arguments === 'string' ? { ...one, arguments: decoded(one.arguments) } : one,
    ),
  };
}

/** Reads the JSON of a model's reply. Throws an error that says what is wrong with it. */
export function readDrafts(json: Json | undefined, { tools }: Pick<StrategyContext, 'tools'>): Draft[] {
  if (json === undefined) throw new Error('the reply holds no complete JSON.');
  const { data, error } = plan.safeParse(tidied(json));
  if (!data) throw new Error(`${error.issues[0]?.path.join('.') || 'the reply'}: ${error.issues[0]?.message}.`);
  const names = tools.map(({ name }) => name);
  return data.steps.map((written) => {
    const { id } = written;
    const tool = tools.find(({ name }) => name === written.tool);
    if (!tool && written.tool && !/^(none|null)$/i.test(written.tool)) {
      throw new Error(`step "${id}" uses the unknown tool "${written.tool}": ${suggest(written.tool, names)}`);
    }
    const input = written.arguments ?? {};
    // A small model copies the dots from the prompt's example.
    const told = written.description?.trim().replace(/^[.…]+$/, '');
    const description = told || (tool && isComplete(input, tool) && `Call ${tool.name}`);
    if (!description) throw new Error(`step "${id}" has no description and no complete tool call.`);
    const dependsOn = new Set([
      ...(written.depends_on ?? written.dependsOn ?? []),
      ...referencesIn([description, input]),
    ]);
    return { id, description, tool: tool?.name, arguments: input, dependsOn: [...dependsOn] };
  });
}

/** A plan may name a tool and leave its arguments to be worked out when the step's turn comes. */
export const isComplete = (input: object, { input: { required } }: ToolInfo) =>
  !Array.isArray(required) || required.every((name) => Object.hasOwn(input, name));

/** A tool's arguments by name alone. Its own schema would not do, as any of them may be a reference. */
function namedArguments({ input: { properties, required, additionalProperties } }: ToolInfo): JsonSchema {
  if (!properties || additionalProperties) return ANY_ARGUMENTS;
  const anything = Object.keys(properties).map((name) => [name, {}]);
  return { type: 'object', properties: Object.fromEntries(anything), required: required ?? [] };
}

/** The shape asked of the model. Unless they are `named`, a small one leaves arguments empty, or copies their schema. */
export function planShape(tools: readonly ToolInfo[], maxSteps: number): JsonSchema {
  const text = { type: 'string' };
  const call = {
    tool: { ...text, enum: tools.map(({ name }) => name) },
    arguments: { anyOf: tools.map(namedArguments) },
  };
  const items = {
    type: 'object',
    properties: { id: text, description: text, ...(tools.length && call), depends_on: { type: 'array', items: text } },
    required: ['id', 'description', 'depends_on'],
    additionalProperties: false,
  };
  const steps = { type: 'array', items, maxItems: Math.min(maxSteps, MAX_STEPS_READ) };
  return { type: 'object', properties: { steps }, required: ['steps'], additionalProperties: false };
}
