import type { RunError, RunEvent, Usage } from '@mull/core';
import { type Attributes, SpanKind } from '@opentelemetry/api';
import { providerName } from './provider-names.js';

/** `content` is recorded only on request. */
export interface Facts {
  attributes: Attributes;
  content?: Attributes;
}

export interface Opening extends Facts {
  /** Pairs it with its closing, within a scope. Empty for the scope's own span. */
  key: string;
  name: string;
  kind: SpanKind;
}

export interface Closing extends Facts {
  key: string;
  error?: RunError;
  /** How long the work itself took, where the operation began with a wait for a person. */
  ranMs?: number;
}

const message = (role: string, content: string, more?: object) =>
  JSON.stringify([{ role, parts: [{ type: 'text', content }], ...more }]);

function operation(key: string, verb: string, target: string, facts: Facts, kind = SpanKind.INTERNAL): Opening {
  const attributes = { 'gen_ai.operation.name': verb, ...facts.attributes };
  return { ...facts, key, name: `${verb} ${target}`, kind, attributes };
}

const usageOf = (usage: Usage): Attributes => ({
  'gen_ai.usage.input_tokens': usage.inputTokens,
  'gen_ai.usage.output_tokens': usage.outputTokens,
  'gen_ai.usage.cache_read.input_tokens': usage.cachedTokens,
  'gen_ai.usage.cache_write.input_tokens': usage.cacheWriteTokens,
  // The same under its earlier name, which dashboards still read.
  'gen_ai.usage.cache_creation.input_tokens': usage.cacheWriteTokens,
  'gen_ai.usage.reasoning.output_tokens': usage.thinkingTokens,
  'mull.usage.estimated': usage.estimated,
  'mull.usage.cost': usage.cost,
});

export function openingOf(event: RunEvent): Opening | undefined {
  switch (event.type) {
    case 'reasoning.start':
    case 'subrun.start': {
      const { strategy, scope, runId, query } = event;
      const agent = event.type === 'reasoning.start' ? (event.agent ?? strategy) : scope.replace(/^.*\/|#\d+$/g, '');
      return operation('', 'invoke_agent', agent, {
        attributes: {
          'gen_ai.agent.name': agent,
          'mull.strategy': strategy,
          'mull.run.id': runId,
          'mull.scope': scope,
        },
        content: { 'gen_ai.input.messages': message('user', query) },
      });
    }
    case 'model.call': {
      const attributes = {
        'gen_ai.provider.name': providerName(event.provider),
        'mull.provider': event.provider,
        'gen_ai.request.model': event.model,
        'gen_ai.request.stream': event.stream,
        'gen_ai.output.type': event.json && 'json',
      };
      return operation(`model ${event.id}`, 'chat', event.model, { attributes }, SpanKind.CLIENT);
    }
    case 'tool.call':
      return operation(`tool ${event.id}`, 'execute_tool', event.name, {
        attributes: { 'gen_ai.tool.name': event.name, 'gen_ai.tool.call.id': event.id, 'gen_ai.tool.type': 'function' },
      });
    default:
      return undefined;
  }
}

/** Tokens are on model calls alone, so that a sum over spans counts each once. */
export function closingOf(event: RunEvent): Closing | undefined {
  switch (event.type) {
    case 'reasoning.result': {
      const { status, reason, error, answer, confident } = event.result;
      const finish_reason = status === 'limited' ? 'length' : 'stop';
      return {
        key: '',
        error,
        attributes: { 'mull.status': status, 'mull.limit': reason, 'mull.confident': confident },
        content: { 'gen_ai.output.messages': answer && message('assistant', answer, { finish_reason }) },
      };
    }
    case 'subrun.result': {
      const error = event.status === 'failed' ? { code: 'subrun_failed', message: 'The sub-run failed.' } : undefined;
      return { key: '', error, attributes: { 'mull.status': event.status, 'mull.limit': event.reason } };
    }
    case 'model.result': {
      // A call that lost a race or was cancelled did not fail.
      const abandoned = event.error?.code === 'abandoned';
      const attributes = { ...usageOf(event.usage), ...(abandoned && { 'mull.status': 'abandoned' }) };
      return { key: `model ${event.id}`, attributes, error: abandoned ? undefined : event.error };
    }
    case 'tool.result':
      return {
        key: `tool ${event.id}`,
        error: event.isError ? { code: 'tool_error', message: event.text } : undefined,
        ranMs: event.ranMs ?? (event.approved === false ? 0 : undefined),
        attributes: { 'mull.tool.approved': event.approved },
        content: { 'gen_ai.tool.call.arguments': JSON.stringify(event.input), 'gen_ai.tool.call.result': event.text },
      };
    default:
      return undefined;
  }
}

/** An event on the span of its scope. */
export function noteOf(event: RunEvent): (Facts & { name: string }) | undefined {
  if (event.type === 'warning') {
    const { code, message } = event;
    return {
      name: 'mull.warning',
      attributes: { 'mull.warning.code': code },
      content: { 'mull.warning.message': message },
    };
  }
  if (event.type !== 'reasoning.step') return undefined;
  const { number, type, confidence, content } = event.step;
  const attributes = { 'mull.step.number': number, 'mull.step.type': type, 'mull.step.confidence': confidence };
  return { name: 'mull.step', attributes, content: { 'mull.step.content': content } };
}
