import { createAgent } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { startWorker } from './index.js';

const agent = (name?: string) => createAgent({ name, model: scriptedModel([]) });

test.each([
  [{ agents: [] }, 'agents is empty'],
  [{ agents: [agent()] }, 'agents[0] has no name'],
  [{ agents: [agent('a'), agent('a')] }, 'two agents are named "a"'],
  [{ agents: [agent('a')], taskqueue: 'q' }, 'did you mean "taskQueue"?'],
  [{ agents: [agent('a')], address: 'http://127.0.0.1:7233' }, 'must be host:port'],
])('bad options are refused before connecting (%#)', async (options, message) => {
  await expect(startWorker(options)).rejects.toThrow(message);
});
