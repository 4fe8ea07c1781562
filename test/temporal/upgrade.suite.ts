import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { sdk } from './sdk.mjs';

const inPackage = (path) => fileURLToPath(new URL(`../../packages/temporal/${path}`, import.meta.url));

test("today's workflow replays a history in format 1, so runs that are open survive an upgrade", async () => {
  const { DefaultLogger, Runtime, Worker } = sdk('worker');
  Runtime.install({ logger: new DefaultLogger('ERROR') });
  const history = JSON.parse(readFileSync(inPackage('fixtures/history-1.json'), 'utf8'));
  const replay = Worker.runReplayHistory({ workflowsPath: inPackage('dist/workflow.js') }, history, 'run_fixture');
  await expect(replay).resolves.toBeUndefined();
});
