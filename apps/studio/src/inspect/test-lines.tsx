import type { RunSummary } from '../api/types';
import { Code } from '../parts/copy-button';

/** The lines that hold today's code to an exported run. An agent file's run carries all that its replay needs. */
function linesFor({ id, metadata }: RunSummary): string {
  const [file, title] = [`./${id}.json`, `run ${id} replays`].map((text) => JSON.stringify(text));
  const read = `readFileSync(new URL(${file}, import.meta.url), 'utf8')`;
  const [imports, body] = metadata.agentFile
    ? [
        "import assert from 'node:assert/strict';\nimport { replayRun } from '@mull/agent-file';",
        `const { journal } = JSON.parse(${read});
  const { status, answer } = await replayRun(journal);
  assert.deepEqual([status, answer], [journal.at(-1).status, journal.at(-1).answer]);`,
      ]
    : [
        "import { assertReplays } from '@mull/testing';\nimport { agent } from './agent.js';",
        `await assertReplays(${read}, agent.options);`,
      ];
  return `import { readFileSync } from 'node:fs';
import { test } from 'node:test';
${imports}

test(${title}, async () => {
  ${body}
});
`;
}

/** mull is not on npm, so its packages are installed as tarballs. `cli` brings every strategy that a file can name. */
const installFor = ({ metadata }: RunSummary) => `npm config set --location=project @mull:registry=not-on-npm
npm --prefix ../mull run pack -- vendor ${metadata.agentFile ? 'agent-file cli' : 'testing'}
npm install --save-dev ./vendor/*.tgz
`;

export function TestLines({ run }: { run: RunSummary }) {
  const file = `${run.id}.test.mjs`;
  return (
    <section className="form" aria-label="Test">
      <p>
        1. <code>{run.id}.json</code> has been downloaded. Move it to your project, and save this beside it as{' '}
        <code>{file}</code>. It calls no model and no tool, and fails if the strategy no longer does what it did here.
      </p>
      <Code text={linesFor(run)} />
      <p>
        2. Install what it imports, once. The project needs a <code>package.json</code> (<code>npm init -y</code>), and{' '}
        <code>../mull</code> stands for your clone of mull.
      </p>
      <Code text={installFor(run)} />
      <p>3. Run it.</p>
      <Code text={`node --test ${file}`} />
    </section>
  );
}
