import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { decode } from '../decode.js';
import { readableText } from '../readable-text.js';

const MAX_FILE_BYTES = 5_000_000;
const MAX_TOTAL_BYTES = 50_000_000;
const MAX_ENTRIES = 20_000;
const TEXT = /^(\.(md|markdown|mdx|txt|text|rst|adoc|org|tex|html?|csv|tsv|jsonl?|ya?ml|toml|xml|log))?$/i;

export interface Document {
  /** What is cited: the folder's name, then the path within it. */
  source: string;
  path: string;
  /** Changes when the file does. */
  stamp?: string;
  /** Why it cannot be searched. */
  problem?: string;
}

export async function listDocuments(name: string, folder: string): Promise<Document[]> {
  if (!(await stat(folder).catch(() => null))?.isDirectory()) {
    throw new Error(`The knowledge folder "${name}" is missing: create ${folder}, and put documents in it.`);
  }
  const root = await realpath(folder);
  const documents: Document[] = [];
  let [bytes, entries] = [0, 0];

  async function visit(path: string, source: string): Promise<unknown> {
    if (++entries > MAX_ENTRIES || bytes > MAX_TOTAL_BYTES) {
      const limits = `${MAX_ENTRIES} files or ${MAX_TOTAL_BYTES / 1e6} MB of text`;
      throw new Error(`The knowledge folder "${name}" holds over ${limits}: name a smaller one.`);
    }
    const skip = (problem: string) => documents.push({ source, path, problem });
    const real = await realpath(path).catch(() => '');
    // A link inside the folder leads to something that is listed under its own name.
    if (real !== path) return real.startsWith(root + sep) || skip('a link that leaves the folder');
    const file = await stat(path);
    if (file.isDirectory()) {
      const children = (await readdir(path)).filter((child) => !/^(\.|~\$|node_modules$|__MACOSX$)/.test(child));
      for (const child of children.sort()) await visit(join(path, child), `${source}/${child}`);
      return;
    }
    if (!file.isFile() || !TEXT.test(extname(path))) return skip('not a text format');
    if (file.size > MAX_FILE_BYTES) return skip(`over ${MAX_FILE_BYTES / 1e6} MB`);
    bytes += file.size;
    return documents.push({ source, path, stamp: `${file.size} ${file.ctimeMs}` });
  }

  await visit(root, name);
  return documents;
}

export const isHtml = (path: string) => /\.html?$/i.test(path);

export async function readDocument({ path, problem }: Document): Promise<string> {
  if (problem) throw new Error(problem);
  const text = decode(await readFile(path));
  if (text.includes('\0')) throw new Error('not text');
  return (isHtml(path) ? readableText(text) : text).normalize();
}
