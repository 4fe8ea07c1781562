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
/** Never a percentage, which would read as the chance of being right. */
const score = (share: number) => `score ${Number(share.toFixed(2))}`;

function formatStep({ number, type, content, tool, observation, confidence, scope, metadata }: ReasoningStep): string {
  const indent = scope ? '  '.repeat(scope.split('/').length) : '';
  const label = `[${type}${confidence === undefined ? '' : `, ${score(confidence)}`}]`;
  const input = JSON.stringify(metadata?.input ?? {});
  const sent = tool && input !== '{}' ? `\n   ${tool} ← ${headline(input, 400)}` : '';
  const seen = observation === undefined ? '' : `${sent}\n   ${tool ?? ''} → ${headline(observation, 400)}`;
  return indent + `${number}. ${label} ${content.replaceAll('\n', '\n   ')}${seen}`.replaceAll('\n', `\n${indent}`);
}

export function formatTrace(trace: ReasoningTrace): string {
  const { strategy, query, steps, conclusion, confidence, confidenceBasis, durationMs } = trace;
  const lines = [`${strategy}: ${query}`, ...steps.map(formatStep), `Conclusion: ${conclusion}`];
  if (confidence !== null) lines.push(`Evidence: ${confidenceBasis} (${score(confidence)}, not a probability)`);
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

const LONG_NAMES: Record<string, string> = { logicalconsistency: 'consistency', evidencesupport: 'evidence' };

function factorOf(name: string): string {
  const bare = name.toLowerCase().replace(/[\s_-]/g, '');
  return LONG_NAMES[bare] ?? bare;
}

/**
 * A weighted mean from 0 to 1. `logical_consistency` and `evidence_support` are other names for `consistency` and
 * `evidence`. A factor that was not observed counts as 0.5, one with no weight is left out, and the basis says so.
 */
export function weightedConfidence(
  factors: Record<string, number | undefined>,
  weights: Record<string, number> = WEIGHTS,
): { value: number; basis: string } {
  const given = Object.keys(factors).filter((name) => factors[name] !== undefined);
  const terms = Object.entries(weights).map(([name, weight]) => {
    const key = given.includes(name) ? name : given.find((other) => factorOf(other) === factorOf(name));
    return { name, weight, key, factor: factors[key ?? name] };
  });
  const sum = terms.reduce((total, { weight, factor = 0.5 }) => total + weight * factor, 0);
  const mean = sum / terms.reduce((total, { weight }) => total + weight, 0);
  const basis = [
    ...terms.map(({ name, weight, factor }) => `${name} ${factor ?? 'not observed'} × ${weight}`),
    ...given.filter((name) => !terms.some(({ key }) => key === name)).map((name) => `${name} left out (no weight)`),
  ];
  return { value: Math.min(1, Math.max(0, mean)), basis: basis.join(', ') };
}
