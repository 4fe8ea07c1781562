import { availableParallelism } from 'node:os';
import { MullError } from '@mull/core';
import type { Llama, Token } from 'node-llama-cpp';
import { Batcher, type Call, CHUNK } from './batching/batcher.js';
import { Contexts, tokenBudget } from './batching/contexts.js';
import { inSlotOrder } from './batching/slots.js';
import { freeCores } from './free-cores.js';
import { detokenizer, type Vocabulary, vocabularyOf } from './vocabulary.js';

export type { Call, Token, Vocabulary };

export interface Sampling {
  temperature: number;
  /** Grammars in order of preference: the first that llama.cpp accepts is used. */
  grammars?: string[];
  /** The same for every stretch of one reply. */
  call: Call;
  signal: AbortSignal;
}

/** Loaded weights, which serve any number of calls at once. */
export interface Engine {
  readonly vocabulary: Vocabulary;
  readonly contextSize: number;
  /** Control tokens are recognised within a piece, and never across two. */
  tokenize(pieces: string[], start?: boolean): Token[];
  detokenize(tokens: Token[], before: Token[]): string;
  /** Continues `tokens` until the model ends its turn. */
  sample(tokens: Token[], sampling: Sampling): AsyncIterable<Token>;
}

export interface EngineOptions {
  threads?: number;
  contextSize?: number;
}

const DEFAULT_CONTEXT = 8192;

let shared: Promise<Llama> | undefined;

export async function loadEngine(modelPath: string, options: EngineOptions): Promise<Engine> {
  const { getLlama, LlamaGrammarEvaluationState, LlamaLogLevel } = await import('node-llama-cpp');
  const cores = availableParallelism();
  shared ??= getLlama({
    build: 'never',
    skipDownload: true,
    progressLogs: false,
    logLevel: LlamaLogLevel.disabled,
    maxThreads: cores,
  });
  const llama = await shared;
  const model = await llama.loadModel({ modelPath });
  const vocabulary = vocabularyOf(model);
  const contextSize = options.contextSize ?? Math.min(DEFAULT_CONTEXT, model.trainContextSize);
  const contexts = new Contexts({
    contextSize,
    budget: tokenBudget(),
    create(shape) {
      // A context never uses more threads than were allowed when it was made.
      llama.maxThreads = cores;
      const threads = Math.min(options.threads ?? llama.cpuMathCores, cores);
      return model.createContext({
        ...shape,
        threads,
        batchSize: CHUNK,
        batching: { itemPrioritizationStrategy: inSlotOrder },
      });
    },
  });
  // The first context is part of loading, so that a lack of memory shows now.
  await contexts.admit([1], false);
  const free = freeCores(cores);
  const batcher = new Batcher(contexts, () => {
    llama.maxThreads = options.threads ? cores : free();
  });

  async function compile([grammar, ...others]: string[]): Promise<
    InstanceType<typeof LlamaGrammarEvaluationState> | undefined
  > {
    if (grammar === undefined) return undefined;
    try {
      return new LlamaGrammarEvaluationState({ model, grammar: await llama.createGrammar({ grammar }) });
    } catch (cause) {
      if (!others.length)
        throw new MullError('model_failed', 'llama.cpp rejected the grammar for this request.', { cause });
      return compile(others);
    }
  }

  return {
    vocabulary,
    contextSize,
    tokenize(pieces, start) {
      const tokens = pieces.flatMap((piece, index) =>
        model.tokenize(piece, true, start && index === 0 ? undefined : 'trimLeadingSpace'),
      );
      const { bos, shouldPrependBosToken } = model.tokens;
      return start && shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
    },
    detokenize: detokenizer(model),
    async *sample(prompt, { call, signal, temperature, grammars = [] }) {
      const sampling = { temperature, grammarEvaluationState: await compile(grammars) };
      const tokens = [...prompt];
      while (true) {
        const token = await batcher.next({ call, tokens, sampling, signal });
        if (token === undefined) return;
        tokens.push(token);
        yield token;
      }
    },
  };
}
