import { Link } from 'wouter';
import type { RunSummary } from '../api/types';
import { directionOf } from '../parts/direction';
import { cost, duration, evidenceIn, plural } from '../parts/format';
import { Awaiting } from '../parts/states';
import { Plans } from '../review/plans';
import { Answer, Steering } from '../run/answer';
import { Controls } from '../run/controls';
import { Notices } from '../run/notices';
import { useLiveRun } from '../run/use-live-run';
import { paths } from '../shell/paths';
import { Thinking } from './thinking';

/** A message, and the run that answers it. */
export function Turn({ listed }: { listed: RunSummary }) {
  const live = useLiveRun(listed.id);
  const { story, record } = live;
  const run = record.data?.run ?? listed;
  const running = run.status === 'running';
  const evidence = evidenceIn(story.result);
  return (
    <article className="turn">
      <p className="said verbatim" dir={directionOf(run.query)}>
        {story.query ?? run.query}
      </p>
      <Steering story={story} />
      {!record.data && <Awaiting query={record} />}
      <Notices notices={story.notices} />
      <Thinking story={story} running={running} waiting={!!record.data?.pending.length} />
      <Plans story={story} />
      <Answer story={story} status={run.status} />
      <Controls live={live} />
      {!running && (
        <footer className="facts">
          <span>{run.strategy}</span>
          <span>{duration(run.durationMs)}</span>
          <span>
            {run.estimated && '≈ '}
            {plural(run.tokens, 'token')}
          </span>
          {run.cost !== undefined && <span>{cost(run.cost, run.costPartial, run.estimated)}</span>}
          {evidence && <span>{evidence}</span>}
          {story.result?.status === 'completed' && !story.result.confident && (
            <span className="wary">not confident</span>
          )}
          <Link href={paths.run(run.id)}>Inspect</Link>
        </footer>
      )}
    </article>
  );
}
