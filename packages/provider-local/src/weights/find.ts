import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { MullError } from '@mull/core';
import { cached, cachePath, type Fetching, type HubModel } from './cache.js';
import { Refusal, sizeOf } from './hub.js';

/** The default model, as llama.cpp's authors publish it, and as its own authors do. */
const PUBLISHED = 'ggml-org/SmolLM3-3B-GGUF';
const TO_CONVERT = 'HuggingFaceTB/SmolLM3-3B';

const HUB_NAME = /^(?:hf:|(?:https:\/\/)?(?:hf|huggingface)\.co\/)?(\w[\w.-]*\/\w[\w.-]*)\/?(?::(\w[\w.-]*))?$/;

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

/** With no name, the default model: a copy that is at hand, else its published GGUF, else a conversion. */
export async function findWeights(name: string | undefined, fetching: Fetching): Promise<Weights> {
  const atHand = (repo: string) => sizeOf(cachePath(fetching.cacheDir, { repo }));
  const first = name ?? ((await atHand(TO_CONVERT)) && !(await atHand(PUBLISHED)) ? TO_CONVERT : PUBLISHED);
  try {
    return await named(first, fetching);
  } catch (error) {
    fetching.signal.throwIfAborted();
    const why = failure(first, error);
    if (name || !(error instanceof Refusal)) throw unavailable(why, error);
    fetching.report({ message: `${why}. Falling back to ${TO_CONVERT}.` });
    return named(TO_CONVERT, fetching).catch((second) => {
      fetching.signal.throwIfAborted();
      throw unavailable(`${why}, and ${failure(TO_CONVERT, second)}`, second);
    });
  }
}
