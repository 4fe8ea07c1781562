import type { LearnReport } from '@mull/learn';
import { cost, count, percent, plural } from '../parts/format';

const points = (share: number) => `${share < 0 ? '−' : '+'}${Math.abs(100 * share).toFixed(1)}`;

/** Before and after, on the tasks that were held out. */
export function Gain({ report }: { report: LearnReport }) {
  const { improved, candidate, unbeaten, tasks, before, after, gain, spent } = report;
  if (!tasks.checkedOn)
    return <p className="pick no-gain">No gain could be checked within the budget. Allow more model calls.</p>;
  const measures = unbeaten ? { 'As is': before } : { Before: before, [improved ? 'After' : 'Best tried']: after };
  const noGain = unbeaten ? 'Nothing that was tried beat the agent, so it' : 'No gain beyond noise, so the agent';
  return (
    <section className="lesson" aria-label="Gain">
      <p className={improved ? 'pick' : 'pick no-gain'}>
        {improved ? `Learned: ${candidate}.` : `${noGain} is best left as it is.`}
      </p>
      <dl className="gain">
        {Object.entries(measures).map(([name, { accuracy, correct, wrongWrites, tokensPerTask }]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{percent(accuracy)}</dd>
            <dd>
              {count(correct)} of {count(tasks.checkedOn)} right · {plural(tokensPerTask, 'token')} a task
              {wrongWrites > 0 && ` · ${count(wrongWrites)} with wrong writes`}
            </dd>
          </div>
        ))}
        {!unbeaten && (
          <div>
            <dt>Gain</dt>
            <dd className={improved ? 'good' : undefined}>{points(gain.mean)} points</dd>
            <dd>95% interval: {gain.interval.map(points).join(' to ')}</dd>
          </div>
        )}
      </dl>
      <small>
        Measured on {plural(tasks.checkedOn, 'task')} that it did not learn from. Learning used{' '}
        {plural(spent.tokens, 'token')}
        {spent.cost !== undefined && `, and cost ${cost(spent.cost)}`}.
      </small>
    </section>
  );
}
