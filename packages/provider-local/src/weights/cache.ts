import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { convert, QUANTIZATIONS, type Quantization } from '../convert/convert.js';
import { DESCRIPTION_FILES, readLlama } from '../convert/llama-metadata.js';
import type { Report } from '../progress.js';
import { download, type Hub, type HubFile, listFiles, sizeOf } from './hub.js';
import { ggufModels, rankGgufs, safetensorsShards, saysItIsNoModel } from './model-files.js';

export interface HubModel {
  repo: string;
  /** In upper case. */
  quantization?: string;
}

export interface Fetching {
  hub: Hub;
  cacheDir: string;
  report: Report;
  signal: AbortSignal;
}

/** Named to anyone who is about to download more than `LARGE_BYTES`. */
const SMALLER_MODEL = 'Qwen/Qwen3-0.6B-GGUF';
const LARGE_BYTES = 1e9;
/** About 750 million weights. Smaller models lose too much at four bits, and are quick enough at eight. */
const SMALL_MODEL_BYTES = 1.5e9;
/** A process that dies stops refreshing its lock, which then goes stale. */
const STALE_LOCK_MS = 20_000;

export const cachePath = (cacheDir: string, { repo, quantization = 'default' }: HubModel) =>
  join(cacheDir, 'models', repo, `${quantization}.gguf`);

const sizeText = (bytes: number) => (bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`);

function downloadNotice(repo: string, bytes: number, then = ''): string {
  const smaller = ` For a smaller and weaker model, set MULL_LOCAL_MODEL=${SMALLER_MODEL} (0.6 GB).`;
  return `${repo} is a download of ${sizeText(bytes)}, made once${then}.${bytes > LARGE_BYTES ? smaller : ''}`;
}

async function fetchInto(work: string, model: HubModel, files: HubFile[], fetching: Fetching): Promise<string> {
  const { hub, report, signal } = fetching;
  const progress = (message: string) => (done: number, total: number) => report({ message, done, total });
  async function save(file: HubFile): Promise<string> {
    const path = join(work, file.path);
    const onBytes = file.lfs && progress(`Downloading ${model.repo}/${file.path}`);
    if ((await sizeOf(path)) !== file.size) await download(hub, model.repo, file, path, { signal, onBytes });
    return path;
  }

  const ggufs = ggufModels(files);
  for (const file of rankGgufs(ggufs, model.quantization)) {
    report({ message: downloadNotice(model.repo, file.size) });
    const path = await save(file);
    if (!(await saysItIsNoModel(path))) return path;
    report({ message: `${file.path} is not a model, and was discarded.` });
    await rm(path);
  }

  const shards = safetensorsShards(files);
  if (!shards.length) {
    if (!ggufs.length) throw new Error('it has neither GGUF nor safetensors weights');
    const names = ggufs.map(({ path }) => path).join(', ');
    throw new Error(`it has no single-file ${model.quantization ?? 'model'} among ${names}`);
  }
  const bytes = shards.reduce((sum, { size }) => sum + size, 0);
  const quantization = model.quantization ?? (bytes < SMALL_MODEL_BYTES ? 'Q8_0' : 'Q4_0');
  if (!Object.hasOwn(QUANTIZATIONS, quantization)) {
    throw new Error(`safetensors convert to ${Object.keys(QUANTIZATIONS).join(' or ')}, not ${quantization}`);
  }
  report({ message: downloadNotice(model.repo, bytes, ` and converted to a smaller ${quantization} file`) });
  for (const file of files) if (DESCRIPTION_FILES.includes(file.path)) await save(file);
  // Refuse an unknown architecture before its gigabytes are fetched.
  await readLlama(work);
  for (const shard of shards) await save(shard);
  const converted = join(work, 'converted.gguf');
  const onBytes = progress(`Converting to ${quantization}`);
  await convert(work, converted, { quantization: quantization as Quantization, signal, onBytes });
  return converted;
}

async function acquire(path: string, { report, signal }: Fetching, onCompromised: (error: Error) => void) {
  const { lock } = await import('proper-lockfile');
  for (let tries = 0; ; tries++) {
    try {
      return await lock(path, { realpath: false, stale: STALE_LOCK_MS, onCompromised });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      if (!tries) report({ message: 'Waiting for another download of this model.' });
      await sleep(250, undefined, { signal });
    }
  }
}

/** The path of a model's GGUF, fetched first if need be. A cached model needs no network. */
export async function cached(model: HubModel, fetching: Fetching): Promise<string> {
  const path = cachePath(fetching.cacheDir, model);
  if (await sizeOf(path)) return path;
  const files = await listFiles(fetching.hub, model.repo, fetching.signal);
  await mkdir(dirname(path), { recursive: true });
  const held = new AbortController();
  const release = await acquire(path, fetching, (error) => held.abort(error));
  try {
    if (await sizeOf(path)) return path;
    const work = `${path}.work`;
    await mkdir(work, { recursive: true });
    const signal = AbortSignal.any([fetching.signal, held.signal]);
    await rename(await fetchInto(work, model, files, { ...fetching, signal }), path);
    await rm(work, { recursive: true });
    return path;
  } finally {
    if (!held.signal.aborted) await release();
  }
}
