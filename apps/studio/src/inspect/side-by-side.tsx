import { Link } from 'wouter';
import type { RunSummary } from '../api/types';
import { cost, plural } from '../parts/format';
import { Awaiting } from '../parts/states';
import { Status } from '../parts/status';
import { Answer } from '../run/answer';
import type { ForkOrigin } from '../run/fork-origin';
import { spentBy } from '../run/spans';
import { Steps } from '../run/steps';
import type { Row, Story } from '../run/story';
import { useLiveRun } from '../run/use-live-run';
import { paths } from '../shell/paths';

const CHANGES: Record<string, string> = {
  instructions: 'other instructions',
  task: 'another message',
  earlier: 'other earlier messages',
  text: 'an edited reply or result',
};

const gistOf = ({ step, call }: Row) =>
  JSON.stringify([step?.type, step?.content, step?.observation, step?.node?.state, call?.input, call?.text]);

/** A fork and its original, from the first step that is not the same in both. */
export function SideBySide({ run, story, origin }: { run: RunSummary; story: Story; origin: ForkOrigin }) {
  const { record, story: original } = useLiveRun(origin.of);
  const parted = story.rows.findIndex((row, at) => {
    const other = original.rows[at];
    return !row.recorded || !other || gistOf(row) !== gistOf(other);
  });
  const shared = parted < 0 ? story.rows.length : parted;
  const kept = story.spans.filter(({ recorded, usage }) => recorded && usage).length;
  const { forkModel } = run.metadata;
  const changes = [...origin.changed.map((name) => CHANGES[name] ?? name), ...(forkModel ? [`${forkModel}`] : [])];
  return (
    <>
      <p className="facts">
        Forked with {changes.join(' and ') || 'no change'}.{' '}
        {shared > 0 ? `The two share ${plural(shared, 'step')}, left out here.` : 'The two part at the first step.'}
      </p>
      <div className="pair">
        <section aria-label="Original">
          <h2>
            <Link href={paths.run(origin.of)}>Original</Link>
          </h2>
          {record.data ? (
            <Side run={record.data.run} story={original} {...{ shared, kept }} />
          ) : (
            <Awaiting query={record} />
          )}
        </section>
        <section aria-label="This fork">
          <h2>This fork</h2>
          <Side {...{ run, story, shared, kept }} />
        </section>
      </div>
    </>
  );
}

/** `shared` counts the steps to leave out, and `kept` the model calls. */
function Side({ run, story, shared, kept }: { run: RunSummary; story: Story; shared: number; kept: number }) {
  const spent = spentBy(story.spans.filter(({ usage, ordinal = kept }) => usage && ordinal >= kept));
  // The answer stands just below.
  const rows = story.rows.slice(shared).filter(({ step }) => step?.type !== 'answer' || step.scope || step.node);
  return (
    <>
      <div className="facts">
        <Status state={run.status} />
        <span>{plural(spent.tokens, 'token')} from the fork on</span>
        {spent.cost !== undefined && <span>{cost(spent.cost, spent.partial)}</span>}
      </div>
      {rows.length > 0 && <Steps rows={rows} live={run.status === 'running'} />}
      <Answer story={story} status={run.status} />
    </>
  );
}
