import type { RunEvent } from './contracts/events.js';
import type { ReasoningStep, ReasoningTrace } from './contracts/result.js';
import { MullError } from './errors.js';
import { headline } from './parts.js';

export const stepsOfType = (trace: ReasoningTrace, type: string): ReasoningStep[] =>
  trace.steps.filter((step) => step.type === type);

/** Reads back `JSON.stringify(trace)`. */
export function parseTrace(json: string): ReasoningTrace {
  const trace = JSON.parse(json);
  if (!Array.isArray(trace?.steps)) throw new MullError('bad_trace', 'This is not a trace: pass result.trace as JSON.');
  if (trace.version === 1) return trace;
  throw new MullError(
    'bad_trace',
    `The trace is in format ${trace.version}, but this @mull/core reads format 1: upgrade it.`,
  );
}

/** Control characters go, so that no model or tool can drive the reader's terminal. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '');
const percent = (share: number) => `${Math.round(share * 100)}%`;

function formatStep({ number, type, content, tool, observation, confidence, scope, metadata }: ReasoningStep): string {
  const indent = scope ? '  '.repeat(scope.split('/').length) : '';
  const label = `[${type}${confidence === undefined ? '' : ` ${percent(confidence)}`}]`;
  const input = JSON.stringify(metadata?.input ?? {});
  const sent = tool && input !== '{}' ? `\n   ${tool} ← ${headline(input, 400)}` : '';
  const seen = observation === undefined ? '' : `${sent}\n   ${tool ?? ''} → ${headline(observation, 400)}`;
  return indent + `${number}. ${label} ${content.replaceAll('\n', '\n   ')}${seen}`.replaceAll('\n', `\n${indent}`);
}

export function formatTrace(trace: ReasoningTrace): string {
  const { strategy, query, steps, conclusion, confidence, confidenceBasis, durationMs } = trace;
  const lines = [`${strategy}: ${query}`, ...steps.map(formatStep), `Conclusion: ${conclusion}`];
  if (confidence !== null) lines.push(`Confidence: ${percent(confidence)} (${confidenceBasis})`);
  return printable([...lines, `Time: ${(durationMs / 1000).toFixed(1)} s`].join('\n'));
}

/** An `onEvent` that writes each step and warning as it happens. */
export function verbose(write: (line: string) => void = console.error): (event: RunEvent) => void {
  return (event) => {
    if (event.type === 'reasoning.step') write(printable(formatStep(event.step)));
    if (event.type === 'warning') write(printable(`warning: ${event.message}`));
  };
}

const WEIGHTS = { consistency: 0.3, evidence: 0.4, clarity: 0.2, completeness: 0.1 };

/** A weighted mean from 0 to 1. A factor that was not observed counts as 0.5, and the basis says so. */
export function weightedConfidence(
  factors: Record<string, number | undefined>,
  weights: Record<string, number> = WEIGHTS,
): { value: number; basis: string } {
  const terms = Object.entries(weights);
  const sum = terms.reduce((total, [name, weight]) => total + weight * (factors[name] ?? 0.5), 0);
  const mean = sum / terms.reduce((total, [, weight]) => total + weight, 0);
  const basis = terms.map(([name, weight]) => `${name} ${factors[name] ?? 'not observed'} × ${weight}`).join(', ');
  return { value: Math.min(1, Math.max(0, mean)), basis };
}
