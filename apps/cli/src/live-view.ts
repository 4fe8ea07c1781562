import type { ReasoningStep, Result, RunEvent, Usage } from '@mull/core';
import { note, printable, type Style, visibleJson } from './terminal.js';

/** Text on one line, cut to fit. */
export function brief(text: string, most = 160): string {
  const line = printable(text.slice(0, 4 * most))
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > most || text.length > 4 * most ? `${line.slice(0, most - 1)}…` : line;
}

/** A plan is worth its lines. Other steps get one, and the rest is in `mull runs show --json`. */
function stepText({ type, content, node, tool, observation }: ReasoningStep): string {
  const facts = [node?.state, node?.score?.toFixed(2)].filter(Boolean).join(' ');
  const seen = observation && !tool ? ` → ${observation}` : '';
  const text =
    type === 'plan' ? content.split('\n').map((line) => `\n    ${brief(line)}`) : [` ${brief(content + seen)}`];
  return `${type}${facts ? ` (${facts})` : ''}:${text.slice(0, 30).join('')}`;
}

function lineOf(event: RunEvent): [string, Style?] | undefined {
  switch (event.type) {
    case 'reasoning.start':
      return [`${event.agent ?? 'agent'} · ${event.strategy} · ${event.runId}`, 'dim'];
    case 'reasoning.step': {
      const { type, tool, node, content } = event.step;
      // The answer goes to stdout, an error comes last, and a call has been shown as it happened.
      const shown = (/^(answer|error)$/.test(type) && !event.scope && !node) || (tool && !(node && content));
      return shown || node?.state === 'pending' ? undefined : [`• ${stepText(event.step)}`];
    }
    case 'tool.call':
      return [`→ ${brief(`${event.name} ${visibleJson(event.input)}`)}`, 'cyan'];
    case 'tool.held':
      return [`held: ${brief(`${event.name} ${visibleJson(event.input)}`)}`, 'dim'];
    case 'tool.result':
      return [`← ${brief(`${event.name}: ${event.text}`)}`, event.isError ? 'red' : 'dim'];
    case 'tool.progress':
      return [
        `… ${brief(`${event.name}: ${typeof event.value === 'string' ? event.value : visibleJson(event.value)}`)}`,
        'dim',
      ];
    case 'inbox.message':
      return [`» ${brief(event.text)}`, 'green'];
    case 'agent.handoff':
      return [`Handed over to ${brief(event.to)}.`, 'green'];
    case 'conversation.compacted':
      return [`Compacted the conversation from about ${event.tokensBefore} to ${event.tokensAfter} tokens.`, 'dim'];
    case 'tool.notice':
      return [brief(event.text), 'dim'];
    case 'rulebook.updated':
      return [`The rulebook of ${event.agent} is now at version ${event.version}.`, 'green'];
    case 'warning':
      return [`warning: ${brief(event.message, 600)}`, 'yellow'];
    default:
      return undefined;
  }
}

/** An `onEvent` that tells the run as it happens. When quiet, it tells only warnings. */
export function liveView({ quiet = false, write = note } = {}): (event: RunEvent) => void {
  // A run that pauses for a question is resumed at once, and retells what has just been shown.
  let paused: string | undefined;
  return (event) => {
    if (event.type === 'reasoning.result') paused = event.runId;
    if (event.replayed && event.runId === paused) return;
    const [text, style] = (!quiet || event.type === 'warning' ? lineOf(event) : undefined) ?? [];
    const indent = event.scope ? '  '.repeat(event.scope.split('/').length) : '';
    if (text) write(indent + text.replaceAll('\n', `\n${indent}`), event.replayed && style !== 'red' ? 'dim' : style);
  };
}

export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
export const money = (cost: number) => `$${cost.toFixed(cost < 1 ? 4 : 2)}`;
const counted = (count: number, noun: string) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const spending = ({ modelCalls, toolCalls, totalTokens, estimated, cost }: Usage) => [
  counted(modelCalls, 'model call'),
  toolCalls && counted(toolCalls, 'tool call'),
  (estimated ? 'about ' : '') + counted(totalTokens, 'token'),
  cost !== undefined && money(cost),
];

export const summaryOf = ({ status, usage, trace }: Result) =>
  [status, ...spending(usage), seconds(trace.durationMs)].filter(Boolean).join(' · ');
