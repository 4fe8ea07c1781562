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

export function TestLines({ run }: { run: RunSummary }) {
  return (
    <section className="form" aria-label="Test">
      <p>
        Put this beside <code>{run.id}.json</code>, which has been saved. It calls no model and no tool, and fails if
        the strategy no longer does what it did here.
      </p>
      <Code text={linesFor(run)} />
    </section>
  );
}
