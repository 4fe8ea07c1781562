import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Hub {
  endpoint: string;
  token?: string;
  /** How long the hub may stay silent. */
  stallMs: number;
  /** The pause before a transfer is tried again. */
  retryMs: number;
}

export interface HubFile {
  type?: 'file' | 'directory';
  path: string;
  size: number;
  /** The hash of the content, which is a SHA-256 for large files. */
  oid: string;
  lfs?: { oid: string };
}

/** Tries in a row that bring no new bytes. */
const ATTEMPTS = 3;

export const hubFromEnv = (): Hub => ({
  endpoint: (process.env.HF_ENDPOINT?.trim() || 'https://huggingface.co').replace(/\/+$/, ''),
  token: process.env.HF_TOKEN?.trim(),
  stallMs: 30_000,
  retryMs: 1000,
});

/** The hub will not serve this, however often it is asked. */
export class Refusal extends Error {}

export const sizeOf = (path: string) =>
  stat(path).then(
    ({ size }) => size,
    () => 0,
  );

/** Streams a body from byte `from`, and fails when the hub goes silent. */
async function* get(hub: Hub, path: string, signal: AbortSignal, from = 0): AsyncIterable<Uint8Array> {
  if (!URL.canParse(hub.endpoint)) throw new Error('HF_ENDPOINT is not a URL');
  // Checked here, as fetch would quote the token in its error.
  if (/[^!-~]/.test(hub.token ?? '')) throw new Error('HF_TOKEN holds a character that no token has');
  const { host } = new URL(hub.endpoint);
  const request = new AbortController();
  const abort = () => request.abort(signal.reason);
  const timer = setTimeout(() => request.abort(new Error(`silent for ${hub.stallMs / 1000} s`)), hub.stallMs);
  signal.addEventListener('abort', abort);
  try {
    signal.throwIfAborted();
    const headers: Record<string, string> = {
      ...(hub.token && { authorization: `Bearer ${hub.token}` }),
      ...(from > 0 && { range: `bytes=${from}-` }),
    };
    const { status, ok, body } = await fetch(`${hub.endpoint}/${path}`, { headers, signal: request.signal });
    if ([401, 403, 404, 451].includes(status)) throw new Refusal(`${host} answered ${status}`);
    if (!ok || !body) throw new Error(`status ${status}`);
    // A mirror may ignore the range.
    let skip = status === 206 ? 0 : from;
    for await (const chunk of body) {
      timer.refresh();
      if (chunk.length > skip) yield chunk.subarray(skip);
      skip = Math.max(0, skip - chunk.length);
    }
  } catch (error) {
    if (error instanceof Refusal || signal.aborted) throw error;
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new Error(`the request to ${host} failed (${cause?.message || cause?.code || message})`);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
    request.abort();
  }
}

export async function listFiles(hub: Hub, repo: string, signal: AbortSignal): Promise<HubFile[]> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of get(hub, `api/models/${repo}/tree/main`, signal)) chunks.push(chunk);
  const text = Buffer.concat(chunks).toString();
  if (!/^\s*\[/.test(text)) throw new Error('the hub did not answer with a list of files');
  // Names go into paths, so only plain ones are kept.
  return (JSON.parse(text) as HubFile[]).filter(({ type, path }) => type !== 'directory' && /^\w[\w.+-]*$/.test(path));
}

async function sha256(path: string, signal: AbortSignal): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20, signal })) hash.update(chunk);
  return hash.digest('hex');
}

/** `target` appears only once it is whole and checked. Until then the bytes wait beside it, for any later try. */
export async function download(
  hub: Hub,
  repo: string,
  file: HubFile,
  target: string,
  { signal, onBytes }: { signal: AbortSignal; onBytes?(done: number, total: number): void },
): Promise<void> {
  // Named by content, so that two revisions are never spliced.
  const partial = `${target}.${encodeURIComponent(file.lfs?.oid ?? file.oid).slice(0, 12)}.part`;
  const output = await open(partial, 'a');
  let done = await sizeOf(partial);
  try {
    for (let failures = 0; done < file.size; ) {
      try {
        for await (const chunk of get(hub, `${repo}/resolve/main/${file.path}`, signal, done)) {
          await output.appendFile(chunk);
          done += chunk.length;
          failures = 0;
          if (done > file.size) break;
          onBytes?.(done, file.size);
        }
        if (done < file.size) throw new Error(`the download of ${file.path} ended early`);
      } catch (error) {
        const diskFailed = 'syscall' in Object(error);
        if (error instanceof Refusal || diskFailed || signal.aborted || ++failures >= ATTEMPTS) throw error;
        await sleep(hub.retryMs * failures, undefined, { signal });
      }
    }
  } finally {
    await output.close();
  }
  if (done !== file.size || (file.lfs && (await sha256(partial, signal)) !== file.lfs.oid)) {
    await rm(partial);
    throw new Error(`${file.path} arrived damaged, and was discarded`);
  }
  await rename(partial, target);
}
