import { basename } from 'node:path';
import { checkOptions, isMullError, type Model, MullError, type Thinking } from '@mull/core';
import { createChat } from './chat/chat.js';
import { type EngineOptions, loadEngine } from './engine.js';
import { type Progress, printProgress } from './progress.js';
import { reply, wantsThinking } from './reply.js';
import { abortable, sharedJob } from './sharing.js';
import { defaultCacheDir, expandHome, findWeights, hubModel, unavailable } from './weights/find.js';
import { hubFromEnv } from './weights/hub.js';

export interface LocalOptions {
  /** Default: `MULL_THREADS`, else as many as other processes leave free. Never more than there are cores. */
  threads?: number;
  /** In tokens, for one call's prompt and reply together. Default: as much as the model allows, up to 8192. */
  contextSize?: number;
  /** Off by default. Has no effect on a model that cannot think. */
  thinking?: Thinking;
  /** Default: `MULL_CACHE_DIR`, else `~/.cache/mull`. */
  cacheDir?: string;
  /** Hears of downloads and of the weights in use. Default: prints to standard error. */
  onProgress?: (progress: Progress) => void;
}

/**
 * On two cores, a full context takes about three minutes to read, and one of 16 calls writes about 2 tokens a second,
 * so 1024 tokens take nine more. A run's default of 200 calls, one after another, takes some hours.
 */
const LIMITS = { stepTimeoutMs: 20 * 60_000, totalTimeoutMs: 6 * 60 * 60_000 };

async function load(path: string, options: EngineOptions) {
  const engine = await loadEngine(path, options);
  return { engine, chat: createChat(engine.vocabulary) };
}

/** Weights stay in memory, so every `local()` with the same file and settings shares them. */
const loaded = new Map<string, ReturnType<typeof load>>();

function loadOnce(path: string, options: EngineOptions): ReturnType<typeof load> {
  const key = JSON.stringify([path, options]);
  const loading =
    loaded.get(key) ??
    load(path, options).catch((error: Error) => {
      loaded.delete(key);
      throw unavailable(`${path} could not be loaded: ${error.message.replace(/\.$/, '')}`, error);
    });
  loaded.set(key, loading);
  return loading;
}

function threadsFromEnv(): number | undefined {
  const value = process.env.MULL_THREADS?.trim();
  if (!value) return undefined;
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new MullError('bad_config', `MULL_THREADS is "${value}", but must be a whole number from 1.`);
}

/**
 * A model that runs in this process. `model` is the path of a GGUF file or a Hugging Face name
 * (`owner/repo`, or `owner/repo:Q4_K_M`). Without it, `MULL_LOCAL_MODEL` or else SmolLM3-3B is used.
 */
export function local(model?: string, options: LocalOptions = {}): Model {
  if (model !== undefined && (typeof model !== 'string' || !model.trim())) {
    const fix = 'For the default model with options, write local(undefined, options).';
    throw new MullError('bad_config', `local() takes a GGUF path or a Hugging Face name first. ${fix}`);
  }
  checkOptions('local()', options, {
    threads: 'count',
    contextSize: 'count',
    thinking: 'boolean|object',
    cacheDir: 'string',
    onProgress: 'function',
  });
  const {
    threads = threadsFromEnv(),
    contextSize,
    thinking,
    onProgress: report = printProgress(process.stderr),
  } = options;
  if (typeof thinking === 'object') {
    checkOptions<{ effort?: string; budgetTokens?: number }>('local(): thinking', thinking, {
      effort: 'string',
      budgetTokens: 'whole',
    });
  }
  const name = (model ?? process.env.MULL_LOCAL_MODEL)?.trim() || undefined;
  const source = { hub: hubFromEnv(), cacheDir: expandHome(options.cacheDir || defaultCacheDir()), report };

  const ready = sharedJob(async (signal) => {
    const weights = await findWeights(name, { ...source, signal });
    report({ message: `Using ${weights.name}${hubModel(weights.name) ? ` (${weights.path})` : ''}` });
    return loadOnce(weights.path, { threads, contextSize });
  });

  return {
    contract: 1,
    provider: 'local',
    // Which copy of the default can be had is not known yet, and a guess would mislabel traces.
    id: name ? (hubModel(name) ? name : basename(name)) : 'default',
    capabilities: { tools: true, forcedToolChoice: true, thinking: wantsThinking(thinking), outputWithTools: false },
    limits: LIMITS,
    async prepare(signal) {
      await ready(signal);
    },
    async generate(request, options) {
      const { signal } = options;
      const { engine, chat } = await ready(signal);
      const settled = { ...request, thinking: request.thinking ?? thinking };
      try {
        return await abortable(reply(engine, chat, settled, options), signal);
      } catch (cause) {
        if (isMullError(cause) || signal.aborted) throw cause;
        throw new MullError(
          'model_failed',
          `The local model failed (${(cause as Error).message}): try another model.`,
          { cause },
        );
      }
    },
  };
}
