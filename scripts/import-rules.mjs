import { posix } from 'node:path';

const IMPORT = /(?:^(?:import|export)\b[^;'"`=]*?\bfrom\s*|^import\s*|\bimport\(\s*)['"]([^'"]+)['"]/gm;
const COMMENT = /\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g;
const HOST_GLOBAL = /\b(AbortSignal\.any|structuredClone\(|(?<![.\w])(?:crypto|performance|process)\.\w+)/;
const VENDORS = { openai: 'provider-openai', '@anthropic-ai/sdk': 'provider-anthropic', ollama: 'provider-ollama' };

/** Libraries with no state that a second copy could split, so they are plain dependencies of the packages built on them. */
const BUILT_ON = {
  server: ['@mull/compare', '@mull/learn', '@mull/rulebook', '@mull/store'],
  learn: ['@mull/compare'],
  'store-postgres': ['@mull/store'],
  'store-sqlite': ['@mull/store'],
};

/** These run in a browser and in a Temporal workflow. */
const isPortable = (name) => /^(core|router|strategy-.*)$/.test(name);
const packageOf = (specifier) => specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');

/** Core, from the bottom up. `.` is the small files beside the folders. Those on one line do not import each other. */
const LAYERS = [
  ['contracts'],
  ['.'],
  ['dialects', 'examples', 'provider'],
  ['journal'],
  ['writes'],
  ['scope'],
  ['conversation'],
  ['model', 'tools'],
  ['run'],
  ['react', 'strategy'],
  ['agent'],
];

function layerOf(path) {
  if (/^(agent|runner|with-context|index)\.[jt]s$/.test(path)) return 'agent';
  // The contracts name the type of an error.
  if (/^errors\.[jt]s$/.test(path)) return 'contracts';
  return path.includes('/') ? path.split('/')[0] : '.';
}

function layerProblem(file, target) {
  const [from, to] = [layerOf(file), layerOf(target)];
  const height = (layer) => LAYERS.findIndex((line) => line.includes(layer));
  if (height(from) < 0 || height(to) < 0) return 'is in a folder that has no place among the layers';
  return from !== to && height(to) >= height(from) && `is in ${to}, which is not under ${from}`;
}

function importProblem(name, manifest, file, specifier) {
  if (specifier.startsWith('.')) {
    if (posix.join('src', posix.dirname(file), specifier).startsWith('..')) return 'reaches outside its package';
    return name === 'core' && layerProblem(file, posix.join(posix.dirname(file), specifier));
  }
  if (specifier.startsWith('node:')) return isPortable(name) && 'is a Node module, and this package must be portable';
  const target = packageOf(specifier);
  if (!(target in { ...manifest.dependencies, ...manifest.peerDependencies, ...manifest.optionalDependencies })) {
    return 'is not a declared dependency';
  }
  // The kit names the contract that it checks.
  if (BUILT_ON[name]?.includes(target) || (name === 'testing' && target === '@mull/store')) return false;
  // agent-file composes the others, and loads each only when a file names it.
  if (target.startsWith('@mull/') && target !== '@mull/core' && name !== 'agent-file') return 'is not core';
  if (target in VENDORS && VENDORS[target] !== name) return "is another provider's SDK";
  return target === 'zod' && /^(core|strategy-react|strategy-hybrid-xml)$/.test(name) && 'would slow start-up';
}

/** What one package does wrong, given its manifest and its source files by path. */
export function violations(name, manifest, files) {
  const found = Object.keys(manifest.dependencies ?? {})
    .filter((dependency) => !BUILT_ON[name]?.includes(dependency))
    .filter((dependency) => dependency.startsWith('@mull/') || dependency in VENDORS)
    .map((dependency) => `${name}: ${dependency} must be a peer dependency`);
  for (const [file, source] of Object.entries(files)) {
    for (const [, specifier] of source.matchAll(IMPORT)) {
      const problem = importProblem(name, manifest, file, specifier);
      if (problem) found.push(`${name}/src/${file}: "${specifier}" ${problem}`);
    }
    const global = isPortable(name) && source.replace(COMMENT, '').match(HOST_GLOBAL)?.[1];
    if (global) found.push(`${name}/src/${file}: ${global} is missing in a browser or a workflow`);
  }
  return found;
}
