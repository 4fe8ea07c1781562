import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { MullError } from '@mull/core';
import { cached, cachePath, type Fetching, type HubModel } from './cache.js';
import { Refusal, sizeOf } from './hub.js';

const FIRST_CHOICE = 'Qwen/Qwen3-0.6B-GGUF';
const SECOND_CHOICE = 'HuggingFaceTB/SmolLM2-1.7B-Instruct';

const HUB_NAME = /^(?:hf:|(?:https:\/\/)?(?:hf|huggingface)\.co\/)?(\w[\w.-]*\/\w[\w.-]*)\/?(?::(\w+))?$/;

export interface Weights {
  name: string;
  path: string;
}

export const expandHome = (path: string) => resolve(path.replace(/^~(?=$|[\\/])/, homedir));

export const defaultCacheDir = () =>
  process.env.MULL_CACHE_DIR || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'mull');

/** Anything else is a path. */
export function hubModel(name: string): HubModel | undefined {
  const [, repo, quantization] = HUB_NAME.exec(name) ?? [];
  return repo && !/\.gguf$/i.test(repo) ? { repo, quantization: quantization?.toUpperCase() } : undefined;
}

export const unavailable = (why: string, cause?: unknown) =>
  new MullError(
    'model_unavailable',
    `${why}. Name a model with local(name) or MULL_LOCAL_MODEL: the path of a GGUF file, or a Hugging Face name (owner/repo; set HF_TOKEN if it is gated).`,
    { cause },
  );

const failure = (name: string, error: unknown) => `${name} could not be had: ${(error as Error).message}`;

async function named(name: string, fetching: Fetching): Promise<Weights> {
  const model = hubModel(name);
  if (model) return { name, path: await cached(model, fetching) };
  const path = expandHome(name);
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Error(found ? `${path} is a folder` : `there is no file at ${path}`);
  return { name, path };
}

/** With no name, the first choice, or the second when the hub refuses the first or only the second is at hand. */
export async function findWeights(name: string | undefined, fetching: Fetching): Promise<Weights> {
  try {
    return await named(name ?? FIRST_CHOICE, fetching);
  } catch (error) {
    fetching.signal.throwIfAborted();
    const why = failure(name ?? FIRST_CHOICE, error);
    const atHand = await sizeOf(cachePath(fetching.cacheDir, { repo: SECOND_CHOICE }));
    if (name || !(error instanceof Refusal || atHand)) throw unavailable(why, error);
    fetching.report({ message: `${why}. Falling back to ${SECOND_CHOICE}.` });
    return named(SECOND_CHOICE, fetching).catch((second) => {
      fetching.signal.throwIfAborted();
      throw unavailable(`${why}, and ${failure(SECOND_CHOICE, second)}`, second);
    });
  }
}
