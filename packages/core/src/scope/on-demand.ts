import { describe, MullError } from '../errors.js';

const LOAD_MS = 30_000;

/**
 * A part of core that many runs never use, so that a page need not download it. The journal orders results by counting
 * promise jobs, and a download takes longer than any count: ask for it inside an effect or a hook, or before the
 * strategy starts. A download that failed is tried again.
 */
export function onDemand<T>(what: string, load: () => Promise<T>): () => T | Promise<T> {
  let loaded: T | undefined;
  async function download(): Promise<T> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      loaded = await new Promise<T>((resolve, reject) => {
        timer = setTimeout(reject, LOAD_MS, `no answer in ${LOAD_MS} ms`);
        load().then(resolve, reject);
      });
      return loaded;
    } catch (cause) {
      const fix = 'check the connection, and that all the files of your bundle are served';
      throw new MullError('load_failed', `Could not load mull's ${what} (${describe(cause)}): ${fix}.`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }
  return () => loaded ?? download();
}
