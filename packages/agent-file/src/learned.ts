import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { createAgent } from '@mull/core';
import type { Member } from './assemble.js';
import { decode } from './document/decode.js';
import type { Source } from './document/source.js';
import { limitsOf } from './limits.js';
import { importPackage } from './packages.js';
import { messageOf } from './problem.js';
import type { Definition } from './schema/agent.js';
import { findStrategy, noSuchStrategy } from './strategies.js';

async function readJsonFile(path: string): Promise<unknown> {
  const bytes = await readFile(path).catch((error) => {
    throw new Error(`${path} cannot be read (${error.code}): make it with \`mull learn\`, or check the path.`);
  });
  try {
    return JSON.parse(decode(bytes));
  } catch (error) {
    throw new Error(`${path} is not JSON (${messageOf(error)}): fix it, or learn again.`);
  }
}

/** Gives the member the strategy, instructions and examples of the file that its `learned` key names. */
export async function applyLearned({ file, value, report }: Source<Definition>, member: Member): Promise<void> {
  if (!value.learned) return;
  const { changesSince, readLearned, withLesson } = await importPackage('@mull/learn/apply', member.project.dir);
  const learned = readLearned(await readJsonFile(resolve(dirname(file), value.learned)));
  const { definition, model, finish = (options) => options } = member;
  // Checks the examples here, so that an error points at this key.
  createAgent({ model, examples: learned.examples });
  const { strategy, strategyOptions: options } = learned;
  if (strategy && !(await findStrategy(strategy, member.project))) {
    throw new Error(await noSuchStrategy(strategy, member.project));
  }
  if (strategy && (options || strategy !== definition.reasoning?.strategy)) {
    member.definition = { ...definition, reasoning: { ...definition.reasoning, strategy, options } };
  }
  member.finish = (agent) => {
    for (const change of changesSince(learned, agent)) report('warning', ['learned'], change);
    // Naming a strategy changes a file's default limits, but the result was checked under those of the file as written.
    return withLesson(finish({ ...agent, limits: limitsOf(definition, model) }), learned);
  };
}
