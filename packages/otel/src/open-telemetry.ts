import { checkOptions, type RunEvent } from '@mull/core';
import { type Tracer, trace } from '@opentelemetry/api';
import { RunSpans } from './run-spans.js';

export interface OpenTelemetryOptions {
  /** Default: one from the global provider. */
  tracer?: Tracer;
  /** Records tasks, answers, steps, tool input and output, and error messages. Default false. */
  captureContent?: boolean;
}

/** An `onEvent` that turns runs into spans. One serves any number of agents and runs at once. */
export function openTelemetry(options: OpenTelemetryOptions = {}): (event: RunEvent) => void {
  checkOptions('openTelemetry', options, { tracer: 'object', captureContent: 'boolean' });
  const { tracer = trace.getTracer('@mull/otel'), captureContent = false } = options;
  // A run and a replay of it share an id, and are told apart by their sequence numbers.
  const open = new Map<string, { spans: RunSpans; seq: number }[]>();

  return (event) => {
    const { type, runId, seq } = event;
    const passes = open.get(runId) ?? [];
    if (type === 'reasoning.start') {
      passes.push({ spans: new RunSpans(tracer, captureContent), seq: seq - 1 });
      open.set(runId, passes);
    }
    const pass = passes.find((each) => each.seq === seq - 1) ?? passes.at(-1);
    if (!pass) return;
    pass.seq = seq;
    if (type === 'reasoning.result') {
      passes.splice(passes.indexOf(pass), 1);
      if (!passes.length) open.delete(runId);
    }
    pass.spans.hear(event);
  };
}
