import type { PlannedWrite } from '@mull/core';
import { plural } from '../parts/format';
import { LongList } from '../parts/long-list';
import { Status } from '../parts/status';
import type { Story } from '../run/story';
import { Fields } from './fields';

const parentOf = (scope: string) => scope.replace(/\/?[^/]*$/, '');
const keyOf = ({ name, input }: PlannedWrite) => JSON.stringify([name, Object.entries(input).sort()]);

/** The plans of dry runs that stand beside each other, such as best-of's attempts. Writes that not all share are marked. */
export function Plans({ story: { spans, attempts } }: { story: Story }) {
  const ended = spans.filter(({ plan, end }) => plan && end !== undefined);
  // Under review a strategy runs twice, with the same attempts, so only the last set is shown.
  const rivals = [...Map.groupBy(ended, ({ scope }) => parentOf(scope)).values()].findLast(
    (group) => group.length > 1 && group.some(({ plan }) => plan?.length),
  );
  if (!rivals) return null;
  const keys = rivals.map(({ plan = [] }) => new Set(plan.map(keyOf)));
  return (
    <div className="plans">
      {rivals.map(({ key, name, scope, plan = [], failed }, at) => {
        const state = attempts.get(scope)?.node?.state ?? (failed ? 'failed' : undefined);
        return (
          <section key={key} aria-label={`Plan ${at + 1}`} data-state={state}>
            <div className="facts">
              <b>
                Plan {at + 1}: {name}
              </b>
              <span>{plural(plan.length, 'write')}</span>
              {state && state !== 'done' && <Status state={state} />}
            </div>
            <LongList label="Planned writes" items={[...plan.entries()]} rowHeight={30} keyOf={([at]) => `${at}`}>
              {([at, write]) => (
                <div className="write">
                  <span className="number">{at + 1}</span>
                  <p>
                    <b>{write.name}</b> <Fields input={write.input} />
                    {keys.some((others) => !others.has(keyOf(write))) && <span className="tag differs">differs</span>}
                  </p>
                </div>
              )}
            </LongList>
          </section>
        );
      })}
    </div>
  );
}
