import { Link } from 'wouter';
import type { LearningResponse } from '../api/types';
import { count, percent, plural } from '../parts/format';
import { Plain } from '../parts/plain';
import { StateIcon, Status } from '../parts/status';
import { paths } from '../shell/paths';

const PHASES = {
  examples: 'Making worked examples from runs that succeed',
  race: 'Racing the candidates',
  instructions: 'Proposing instructions from mistakes',
  check: 'Checking on the tasks that were held out',
};

export function Progress({ status, plan, phase, modelCalls, workedExamples }: LearningResponse) {
  if (!plan) return null;
  const running = status === 'running';
  return (
    <div className="lesson">
      <div className="facts">
        <Status state={status} />
        {running && phase && <b role="status">{PHASES[phase]}</b>}
        <span>
          {count(modelCalls)} of at most {plural(plan.maxModelCalls, 'model call')}
        </span>
        <span>
          {plural(plan.learnFrom, 'task')} to learn from, {count(plan.checkOn)} held out
        </span>
        {workedExamples > 0 && <span>{plural(workedExamples, 'worked example')}</span>}
      </div>
      {running && <progress aria-label="Model calls" max={plan.maxModelCalls} value={modelCalls} />}
    </div>
  );
}

export function Race({ instructions, standings, live }: LearningResponse['races'][number] & { live: boolean }) {
  const title = instructions ? 'Proposed instructions' : 'Candidates';
  return (
    <section className="lesson" aria-label={title}>
      <h2>{title}</h2>
      {instructions && <Plain className="verbatim quiet" text={instructions} />}
      <ol className="rows">
        {standings.map(({ candidate, accuracy, tasks, state }) => (
          <li key={candidate} className="candidate" data-state={state}>
            <span>{candidate}</span>
            <span className="bar">
              <i style={{ width: `${100 * accuracy}%` }} />
            </span>
            <span className="figure">
              {percent(accuracy)} <small>of {count(tasks)}</small>
            </span>
            <Status state={state === 'racing' && !live ? 'stopped' : state} />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function LatestRuns({ runs }: { runs: LearningResponse['latest'] }) {
  if (!runs.length) return null;
  return (
    <section className="lesson" aria-label="Latest runs">
      <h2>Latest runs</h2>
      <ol className="rows">
        {runs.map(({ runId, task, strategy, correct }) => (
          <li key={runId} className="facts">
            <StateIcon state={correct ? 'ok' : 'failed'} />
            <Link href={paths.run(runId)}>Task {task}</Link> {strategy}: {correct ? 'right' : 'wrong'}
          </li>
        ))}
      </ol>
    </section>
  );
}
