// Plays recorded agent runs through react(), and counts where its loop detector warns and where it ends the run.
// Usage: node bench/loops.mjs --data DIR
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createAgent } from '@mull/core';
import { react } from '@mull/strategy-react';
import { scriptedModel } from '@mull/testing';

const { data } = parseArgs({ options: { data: { type: 'string' } } }).values;
if (!data) throw new Error('Pass --data DIR, a folder that holds trajectories.jsonl.');
const runs = readFileSync(`${data}/trajectories.jsonl`, 'utf8').trim().split('\n').map(JSON.parse);

// The recordings do not mark errors, so these openings stand in for a tool that throws.
const ERROR = /^(could not find|no more results|no results|invalid|error|the last page)/i;

async function play({ steps: all, ended }, withErrors) {
  // The last observation of a finished run can give its label away.
  const steps = ended === 'finished' ? all.slice(0, -1) : all;
  let turn = 0;
  const execute = () => {
    const { observation } = steps[turn++];
    if (withErrors && ERROR.test(observation)) throw new Error(observation);
    return observation;
  };
  const model = scriptedModel(({ toolChoice }, at) =>
    steps[at] && toolChoice !== 'none' ? { calls: [{ name: 'act', input: { action: steps[at].action } }] } : 'Done.',
  );
  const agent = createAgent({ model, strategy: react(), tools: [{ name: 'act', execute }], limits: { maxSteps: 199 } });
  let warned = false;
  const onEvent = (event) => {
    warned ||= event.type === 'warning' && event.code === 'loop';
  };
  const { reason } = await agent.run('Play the recording.', { onEvent });
  return { warned, ended: reason === 'loop' };
}

const rows = {};
for (const withErrors of [false, true]) {
  const share = async (group, field) => {
    const played = await Promise.all(group.map((run) => play(run, withErrors)));
    const count = played.filter((outcome) => outcome[field]).length;
    return `${((100 * count) / group.length).toFixed(1)}% (${count} of ${group.length})`;
  };
  const [stuck, successful] = [runs.filter(({ ended }) => ended === 'limit'), runs.filter(({ success }) => success)];
  rows[withErrors ? 'repeats and errors' : 'repeats alone'] = {
    'hit a limit: warned': await share(stuck, 'warned'),
    'successful: warned': await share(successful, 'warned'),
    'successful: ended': await share(successful, 'ended'),
  };
}
console.table(rows);
