import { ensure } from '../check.js';
import { ending, ensureOrderly, points, type Try } from './verdicts.js';

const FIX = 'call tools only through context.tool, and keep all that varies inside the context';

/** With its tools declared as writes: a dry run and a denied plan change nothing, and an approved one is made once. */
export async function plansItsWrites(run: Try): Promise<void> {
  const dry = await run({ writes: true, agent: { dryRun: true } });
  ensureOrderly(dry, 'In a dry run');
  ensure(!dry.executed(), `A tool ran in a dry run: ${FIX}.`);

  const denied = await run({ writes: true, agent: { review: true, approve: () => false } });
  ensureOrderly(denied, 'When its plan was denied');
  ensure(!denied.executed(), `A tool ran though its plan was denied: ${FIX}.`);

  const approved = await run({ writes: true, agent: { review: true, approve: () => true } });
  ensureOrderly(approved, 'When its plan was approved');
  const made = approved.result.changes.filter(({ status }) => status === 'done' || status === 'failed').length;
  ensure(
    approved.executed() === made,
    `Its tools ran ${approved.executed()} times, but it lists ${made} changes: ${FIX}.`,
  );
  const planned = dry.result.plan?.length ?? 0;
  ensure(!planned || made > 0, `It planned ${planned} writes, and made none once they were approved: ${FIX}.`);
  await approved.replay();
  for (const kept of points(approved.entries - 1)) {
    const result = await approved.recover(kept);
    const when = `When its review was cut off after ${kept} entries and resumed`;
    ensure(result.error?.code !== 'replay_diverged', `${when}, the run was ${ending(result)}`);
  }
}
