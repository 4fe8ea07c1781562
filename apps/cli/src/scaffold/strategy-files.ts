import { type Names, strategySource, strategyTest } from './strategy-source.js';

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

const manifest = (names: Names, coreVersion: string) => ({
  name: names.package,
  version: '0.1.0',
  description: 'A reasoning strategy for mull.',
  keywords: ['mull-strategy'],
  type: 'module',
  sideEffects: false,
  exports: { '.': { types: './dist/index.d.ts', default: './dist/index.js' } },
  files: ['dist', '!dist/**/*.test.*'],
  scripts: { build: 'tsc', test: 'tsc && node --test dist/index.test.js', prepack: 'tsc' },
  peerDependencies: { '@mull/core': `^${coreVersion}` },
  devDependencies: {
    '@mull/core': 'file:vendor/core',
    '@mull/testing': 'file:vendor/testing',
    '@types/node': '^20.19.0',
    typescript: '^7.0.0',
  },
});

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    module: 'nodenext',
    types: ['node'],
    strict: true,
    skipLibCheck: true,
    declaration: true,
    rootDir: 'src',
    outDir: 'dist',
  },
  include: ['src'],
};

const agentFile = ({ strategy }: Names, { provider, model }: { provider: string; model?: string }) => `id: "${strategy}"

llm:
  provider: ${provider}${model ? `\n  model: ${model}` : ''}

builtins: [calculator]

reasoning:
  strategy: "${strategy}" # from the plug-in that mull.config.json lists
`;

const readme = (names: Names) => `# ${names.package}

A reasoning strategy for mull: it drafts an answer, then revises it.

Pass \`${names.factory}()\` as an agent's \`strategy\`. For an agent file, add \`"${names.package}"\` to \`plugins\` in
\`mull.config.json\`, and set \`reasoning.strategy\` to \`${names.strategy}\`.

## Developing

\`\`\`sh
npm install
npm test
mull run SOUL.yaml "What is 17 * 23?"
\`\`\`

\`vendor/\` holds the copies of \`@mull/core\` and \`@mull/testing\` that the tests use. It is not published.
`;

/** The files of a new strategy package, by path. */
export const strategyFiles = (names: Names, coreVersion: string, llm: { provider: string; model?: string }) => ({
  'package.json': json(manifest(names, coreVersion)),
  'tsconfig.json': json(TSCONFIG),
  'mull.config.json': json({ plugins: ['./dist/index.js'] }),
  'SOUL.yaml': agentFile(names, llm),
  'README.md': readme(names),
  '.gitignore': 'node_modules\n/dist\n.mull\n*.tgz\n',
  'src/index.ts': strategySource(names),
  'src/index.test.ts': strategyTest(names),
});
