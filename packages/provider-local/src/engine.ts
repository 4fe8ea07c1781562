import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { MullError } from '@mull/core';
import type { Llama, LlamaModel, Token } from 'node-llama-cpp';
import type { Vocabulary } from './chat.js';
import { freeCores } from './free-cores.js';

export type { Token };

export interface Sampling {
  temperature: number;
  /** Grammars in order of preference: the first that llama.cpp accepts is used. */
  grammars?: string[];
  signal: AbortSignal;
}

/** Loaded weights with one context. It serves one caller at a time. */
export interface Engine {
  readonly vocabulary: Vocabulary;
  readonly contextSize: number;
  /** Control tokens are recognised within a piece, and never across two. */
  tokenize(pieces: string[], start?: boolean): Token[];
  detokenize(tokens: Token[], before: Token[]): string;
  /** How many leading tokens are already evaluated. */
  cached(tokens: Token[]): number;
  /** Continues `tokens` until the model ends its turn. */
  sample(tokens: Token[], sampling: Sampling): AsyncIterable<Token>;
}

export interface EngineOptions {
  threads?: number;
  contextSize?: number;
}

const DEFAULT_CONTEXT = 8192;
/** A batch cannot be interrupted, so this bounds the wait after an abort. */
const BATCH = 64;
const MARKUP_TYPES = { control: 3, added: 4 };

let shared: Promise<Llama> | undefined;

function vocabularyOf({ fileInfo, tokens }: LlamaModel): Vocabulary {
  const { chat_template: template, ggml } = fileInfo.metadata.tokenizer;
  if (!template) throw new Error('it has no chat template, so it is not a chat model');
  // Added tokens count when they are markup, as Qwen's <tool_call> is, and not when they are runs of spaces.
  const controlTokens = ggml.tokens.filter((token, id) => {
    const type = ggml.token_type[id] as number;
    return type === MARKUP_TYPES.control || (type === MARKUP_TYPES.added && /^[<[]./.test(token));
  });
  const [bos, eos] = [tokens.bosString ?? '', tokens.eosString ?? ''];
  const unknown = ggml.tokens[ggml.unknown_token_id ?? -1];
  return { template, controlTokens: [...controlTokens, bos, eos, unknown ?? ''].filter(Boolean), bos, eos };
}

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
  // A context never uses more threads than were allowed when it was made.
  llama.maxThreads = cores;
  const context = await model.createContext({
    contextSize: options.contextSize ?? { max: DEFAULT_CONTEXT },
    threads: Math.min(options.threads ?? llama.cpuMathCores, cores),
  });
  const sequence = context.getSequence();
  const free = freeCores(cores);
  const pace = (signal: AbortSignal) => {
    signal.throwIfAborted();
    llama.maxThreads = options.threads ? cores : free();
  };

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
    contextSize: context.contextSize,
    tokenize(pieces, start) {
      const tokens = pieces.flatMap((piece, index) =>
        model.tokenize(piece, true, start && index === 0 ? undefined : 'trimLeadingSpace'),
      );
      const { bos, shouldPrependBosToken } = model.tokens;
      return start && shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
    },
    detokenize: (tokens, before) => model.detokenize(tokens, true, before),
    cached: (tokens) => sequence.compareContextTokens(tokens.slice(0, -1)).firstDifferentIndex,
    async *sample(tokens, { temperature, grammars = [], signal }) {
      const grammarEvaluationState = await compile(grammars);
      // The last token is always evaluated anew, as its logits are not kept.
      await sequence.adaptStateToTokens(tokens.slice(0, -1), false);
      const rest = tokens.slice(sequence.nextTokenIndex);
      while (rest.length > BATCH) {
        pace(signal);
        await sequence.evaluateWithoutGeneratingNewTokens(rest.splice(0, BATCH));
      }
      pace(signal);
      // The default seed is the time in seconds, which would make concurrent samples agree.
      const seed = randomInt(2 ** 31);
      for await (const token of sequence.evaluate(rest, { temperature, seed, grammarEvaluationState })) {
        pace(signal);
        yield token;
      }
    },
  };
}
