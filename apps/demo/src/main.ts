import { readFile, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { createAgent, type Model, memoryJournal, suggest, textOf } from '@mull/core';
import { calculator } from '@mull/tools';
import { chooseModel } from './models.js';
import { NAMES, strategies } from './strategies.js';
import { say, showEvent, showResult } from './view.js';

const USAGE = `Usage: npm start -- ["question"] [options]
  --strategy NAME        ${NAMES.join(', ')}
  --model PROVIDER:NAME  such as anthropic, openai, ollama, openai-compatible or local
  --base-url URL         the provider's address
  --record FILE          save the run's journal`;

const text = { type: 'string' } as const;
const options = { strategy: text, model: text, 'base-url': text, record: text, help: { type: 'boolean' } } as const;

async function main(): Promise<void> {
  const given = parseArgs({ options, strict: false }).values;
  const unknown = Object.keys(given).find((name) => !(name in options));
  if (unknown) throw new Error(`There is no option --${unknown}: ${suggest(unknown, Object.keys(options))}`);
  const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });
  if (flags.help) return console.log(USAGE);

  const question = positionals.length ? positionals.join(' ') : 'What is 48271 * 377?';
  const model = chooseModel(flags.model, flags['base-url']);
  const journal = memoryJournal();
  const strategy = strategies.create(flags.strategy ?? 'router');
  // A program does its own sums, and a small model writes worse ones around a calculator.
  const computes = strategy.name === 'code' || strategy.name === 'best_of';
  const agent = createAgent({
    model,
    strategy,
    instructions: computes
      ? 'Work step by step, briefly. End your reply with "Answer: " and the bare answer.'
      : 'Use the calculator for all arithmetic. Answer briefly.',
    tools: computes ? [] : [calculator()],
    journal,
  });

  const interrupt = new AbortController();
  process.once('SIGINT', () => interrupt.abort());
  say('question', question, 'bold');
  say('model', `${model.provider}:${model.id}`);
  const result = await agent.run(question, { onEvent: showEvent, signal: interrupt.signal });
  if (flags.record) await writeFile(flags.record, `${JSON.stringify(journal.read(result.runId), null, 2)}\n`);
  if (result.error?.code === 'model_unavailable' && !flags.model) return showRecording(model, result.error.message);
  showResult(result);
  if (!result.answer) process.exitCode = 1;
}

async function showRecording(model: Model, why: string): Promise<void> {
  say('no model', `${why}\nOr pass --model, or set ANTHROPIC_API_KEY or OPENAI_API_KEY.\n`, 'yellow');
  say('REPLAY', 'What follows is a recorded run of SmolLM2-1.7B-Instruct. No model is running.', ['bold', 'yellow']);
  const entries = JSON.parse(await readFile(new URL('../fixtures/recording.json', import.meta.url), 'utf8'));
  say('question', textOf(entries[0].task), 'bold');
  showResult(
    await createAgent({ model, strategy: strategies.create('react') }).replay(entries, { onEvent: showEvent }),
  );
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
