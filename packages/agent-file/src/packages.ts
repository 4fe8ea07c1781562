import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MullError } from '@mull/core';
import { resolve } from 'import-meta-resolve';

/** The optional peers. Each is imported only when a file names it. */
export interface Packages {
  '@mull/learn/apply': typeof import('@mull/learn/apply');
  '@mull/mcp': typeof import('@mull/mcp');
  '@mull/provider-anthropic': typeof import('@mull/provider-anthropic');
  '@mull/provider-local': typeof import('@mull/provider-local');
  '@mull/provider-ollama': typeof import('@mull/provider-ollama');
  '@mull/provider-openai': typeof import('@mull/provider-openai');
  '@mull/router': typeof import('@mull/router');
  '@mull/rulebook': typeof import('@mull/rulebook');
  '@mull/strategy-best-of': typeof import('@mull/strategy-best-of');
  '@mull/strategy-code': typeof import('@mull/strategy-code');
  '@mull/strategy-cot': typeof import('@mull/strategy-cot');
  '@mull/strategy-tot': typeof import('@mull/strategy-tot');
  '@mull/strategy-flow': typeof import('@mull/strategy-flow');
  '@mull/strategy-plan-execute': typeof import('@mull/strategy-plan-execute');
  '@mull/tools': typeof import('@mull/tools');
  '@mull/strategy-hybrid-xml': typeof import('@mull/strategy-hybrid-xml');
  '@mull/strategy-react': typeof import('@mull/strategy-react');
}

export type PackageName = keyof Packages;

const SDKS: Record<string, string> = {
  '@mull/provider-anthropic': ' @anthropic-ai/sdk',
  '@mull/provider-ollama': ' ollama',
  '@mull/provider-openai': ' openai',
};

const isMissing = (error: unknown) => (error as { code?: string }).code === 'ERR_MODULE_NOT_FOUND';

/** The project's own copy comes first, so that its pinned version is the one that runs. */
function inProject(name: string, dir: string): string | undefined {
  try {
    return resolve(name, pathToFileURL(join(dir, '/')).href);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

const NOT_ON_NPM =
  "mull is not on npm yet, so pack it as mull's docs/installing.md shows or, with a registry of your own,";

/** Imports a package, or a module by a path relative to `dir`. */
export async function importFrom(name: string, dir: string): Promise<unknown> {
  try {
    return await import(inProject(name, dir) ?? name);
  } catch (cause) {
    const absent = isMissing(cause) && /Cannot find package '(.+?)'/.exec((cause as Error).message)?.[1];
    if (!absent) throw cause;
    const ours = absent.startsWith('@mull/') ? `${NOT_ON_NPM} ` : '';
    const fix = `${ours}run \`npm install ${absent}${SDKS[absent] ?? ''}\``;
    throw new MullError('missing_package', `The package ${absent} is not installed: ${fix}.`, { cause });
  }
}

export const importPackage = <Name extends PackageName>(name: Name, dir: string) =>
  importFrom(name, dir) as Promise<Packages[Name]>;
