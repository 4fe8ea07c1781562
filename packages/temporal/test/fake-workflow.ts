import { defaultPayloadConverter } from '@temporalio/common';
import { readRecord } from '../src/history.js';
import { runPass } from '../src/pass.js';
import { storyOf } from '../src/story.js';
import { Switchboard } from '../src/switchboard.js';

const input = (value) => ({ payloads: [defaultPayloadConverter.toPayload(value)] });

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

/** The history of a run of the agent "a" that has had these reports. */
export const historyOf = (reports) => [
  {
    workflowExecutionStartedEventAttributes: {
      workflowType: { name: 'mullRun' },
      input: input({ version: 1, agent: 'a', task: 'Go.' }),
    },
  },
  ...reports.map((report) => ({
    workflowExecutionSignaledEventAttributes: { signalName: 'report', input: input(report) },
  })),
];

/** Stands in for the server and the workflow, and delivers each call twice. `pnpm test:temporal` has the real ones. */
export function fakeWorkflow(agent) {
  const reports = [];
  const follow = () => readRecord(historyOf(reports));
  const host = { agents: new Map([['a', agent.options]]), switchboard: new Switchboard(), queue: 'q' };
  let pass = 0;
  async function send(report) {
    reports.push(report);
    if (report.pass !== pass) return;
    for (const ticket of [...(report.calls ?? []), ...(report.calls ?? [])]) void host.switchboard.answer(ticket);
  }
  const line = { runId: 'run', send, follow, stopped: new Promise<never>(() => {}) };
  return {
    reports,
    pass: () => runPass(host, line, { pass: ++pass, approvals: {}, cancelled: false }),
    events: () => collect(storyOf(follow())),
    entries: async () => (await collect(follow())).flatMap(({ batch }) => batch?.entries ?? []),
  };
}
