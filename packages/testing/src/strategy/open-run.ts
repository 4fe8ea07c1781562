import type { MessageInput, ModelRequest } from '@mull/core';
import { ensure } from '../check.js';
import type { Trial } from './trial.js';
import { ending, ensureOrderly, points, type Try } from './verdicts.js';

const STEERING = 'Give all sums in euros.';
const tokensOf = (request: ModelRequest) => JSON.stringify(request).length / 4;

async function steered(run: Try): Promise<Trial> {
  const tried = await run({ steer: STEERING });
  const heard = tried.requests.map((request) => JSON.stringify(request.messages).includes(STEERING));
  const first = heard.indexOf(true);
  const kept = first < 0 ? !tried.begun || tried.result.unread?.includes(STEERING) : heard.slice(first).every(Boolean);
  ensure(kept, 'A steering message was lost: make every request through context.model.');
  return tried;
}

async function compacted(run: Try): Promise<Trial> {
  const maxTokens = Math.ceil(Math.max(0, ...(await run()).requests.map(tokensOf)) * 1.5) + 2000;
  const history = Array.from({ length: Math.ceil(maxTokens / 100) * 2 }, (_, at): MessageInput => {
    return { role: at % 2 ? 'assistant' : 'user', content: `Turn ${at}. ${'We talked of this. '.repeat(20)}` };
  });
  const tried = await run({ history, agent: { compaction: { maxTokens } } });
  const fix = 'keep the history in messages, as instructions are never compacted';
  ensure(
    tried.result.error?.code !== 'bad_config',
    `With a long history, the run was ${ending(tried.result)} To mend it, ${fix}.`,
  );
  ensure(
    tried.requests.every((request) => tokensOf(request) <= maxTokens),
    `A request was over compaction.maxTokens: ${fix}.`,
  );
  return tried;
}

async function paused(run: Try): Promise<Trial> {
  const tried = await run({ external: true });
  const asked = tried.events.some(({ type }) => type === 'tool.external');
  ensure(
    !asked || tried.pauses,
    'It went on without the result of an external tool: wait for each call that it makes.',
  );
  return tried;
}

async function guarded(run: Try): Promise<Trial> {
  let refused = '';
  const output = (answer: string) => {
    refused = answer;
    return 'Not this.';
  };
  const tried = await run({ agent: { guardrails: { output } } });
  ensure(
    !refused || tried.result.error?.code === 'guardrail',
    `Its answer was refused, but the run was ${ending(tried.result)}`,
  );
  const told = tried.events.filter(({ type }) => type === 'custom' || type === 'warning' || type === 'tool.notice');
  const leak =
    refused.length > 10 && told.find((event) => JSON.stringify(event).includes(JSON.stringify(refused).slice(1, -1)));
  ensure(
    !leak,
    'It emitted its answer before the guardrail had passed it: put the answer in a step, which is held back.',
  );
  return tried;
}

/** The runtime gives every strategy these. Each is then replayed, and resumed as if the process had died in it. */
export async function staysOpen(run: Try): Promise<void> {
  for (const feature of [steered, compacted, paused, guarded]) {
    const tried = await feature(run);
    ensureOrderly(tried, `When it was ${feature.name}`);
    await tried.replay();
    for (const kept of points(tried.entries - 1)) {
      const result = await tried.recover(kept);
      const when = `When it was ${feature.name}, cut off after ${kept} entries and resumed`;
      ensure(result.error?.code !== 'replay_diverged', `${when}, the run was ${ending(result)}`);
      ensureOrderly({ result }, when);
    }
  }
}
