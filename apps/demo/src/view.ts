import { styleText } from 'node:util';
import type { Result, RunEvent } from '@mull/core';

type Style = Parameters<typeof styleText>[0];

/** Control characters go, so that no model or tool can drive the terminal. */
export function say(label: string, text: string, style: Style = 'dim'): void {
  const lines = text.replace(/[^\P{Cc}\n]/gu, ' ').replaceAll('\n', `\n${' '.repeat(12)}`);
  const colour = process.stdout.isTTY && !process.env.NO_COLOR;
  console.log(`${colour ? styleText(style, label.padEnd(11)) : label.padEnd(11)} ${lines}`);
}

export function showEvent(event: RunEvent): void {
  if (event.type === 'tool.call') say('call', `${event.name} ${JSON.stringify(event.input)}`, 'cyan');
  if (event.type === 'tool.result') say('observation', event.text, event.isError ? 'red' : 'cyan');
  if (event.type === 'warning') say('warning', event.message, 'yellow');
  if (event.type !== 'reasoning.step' || !event.thought || /^(answer|error)$/.test(event.step.type)) return;
  const { type, node, observation } = event.step;
  if (type === 'attempt' || type === 'program') {
    // Each is marked as it starts, and again with its outcome.
    if (node?.state === 'running') say(type, event.thought, 'magenta');
    else if (observation) say(node?.state === 'failed' ? 'failed' : 'gives', observation, 'cyan');
    return;
  }
  say(event.step.type === 'action' ? 'thought' : event.step.type, event.thought, 'magenta');
}

export function showResult({ status, reason, answer, error, usage, trace, replayed }: Result): void {
  if (error) throw new Error(error.message);
  console.log();
  if (answer) say('answer', answer, ['bold', 'green']);
  if (status !== 'completed') say(status, reason ? `Stopped by the limit on ${reason}.` : 'No answer.', 'yellow');
  const tokens = `${usage.inputTokens} tokens in, ${usage.outputTokens} out`;
  const time = `${(trace.durationMs / 1000).toFixed(1)} s${replayed ? ' when recorded (this was a replay)' : ''}`;
  say('usage', `${usage.modelCalls} model calls, ${tokens}, ${time}`);
}
