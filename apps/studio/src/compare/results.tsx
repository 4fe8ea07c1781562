import { useQuery } from '@tanstack/react-query';
import { CircleStop } from 'lucide-react';
import { Link } from 'wouter';
import { call } from '../api/client';
import type { ComparisonResponse } from '../api/types';
import { useAction } from '../api/use-action';
import { ActionButton } from '../parts/action-button';
import { cost, count, plural } from '../parts/format';
import { LongList } from '../parts/long-list';
import { Awaiting, Problem } from '../parts/states';
import { StateIcon, Status } from '../parts/status';
import { paths } from '../shell/paths';

export function Results({ id }: { id: string }) {
  const query = useQuery({
    queryKey: ['comparisons', id],
    queryFn: () => call('GET /comparisons/:id', { params: { id } }),
    refetchInterval: ({ state }) => state.data?.status === 'running' && 700,
  });
  const cancel = useAction(() => call('POST /comparisons/:id/cancel', { params: { id } }));
  if (!query.data) return <Awaiting query={query} />;
  const { agent_id, file, status, tasks, strategies, outcomes, report, error } = query.data;
  return (
    <>
      <header className="page-head">
        <h1>
          {agent_id} on {file}
        </h1>
        {status === 'running' && (
          <ActionButton onClick={cancel.mutate}>
            <CircleStop /> Cancel
          </ActionButton>
        )}
      </header>
      {report?.pick && <p className="pick">{report.pick}</p>}
      <div className="facts">
        <Status state={status} />
        <span>
          {count(outcomes.length)} of {plural(tasks.length * strategies.length, 'run')}
        </span>
      </div>
      <Problem error={error ?? cancel.error ?? query.error} />
      <Standings {...query.data} />
      {report?.notes.map((note) => (
        <p key={note} className="caveat">
          {note}
        </p>
      ))}
      <Tasks {...query.data} />
    </>
  );
}

/** Once it has ended, only the tasks that every strategy finished count, as in the report's sentences. */
function Standings({ strategies, outcomes, report }: ComparisonResponse) {
  const counted = report
    ? [...Map.groupBy(outcomes, ({ task }) => task).values()]
        .filter(({ length }) => length === strategies.length)
        .flat()
    : outcomes;
  return (
    <table className="standings">
      <thead>
        <tr>
          {['Strategy', 'Right', 'Accuracy', 'Tokens a task', 'Cost a task'].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {strategies.map((name) => {
          const own = counted.filter(({ strategy }) => strategy === name);
          const right = own.filter(({ correct }) => correct).length;
          const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (own.length || 1);
          const costs = own.flatMap((outcome) => outcome.cost ?? []);
          return (
            <tr key={name}>
              <th>{name}</th>
              <td>{`${right}/${own.length}`}</td>
              <td>{own.length ? `${((100 * right) / own.length).toFixed(1)}%` : '–'}</td>
              <td>{count(Math.round(mean(own.map(({ tokens }) => tokens))))}</td>
              <td>{cost(costs.length ? mean(costs) : undefined)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Tasks({ tasks, outcomes, strategies }: ComparisonResponse) {
  const byTask = Map.groupBy(outcomes, ({ task }) => task);
  return (
    <LongList label="Tasks" items={tasks} rowHeight={90} keyOf={({ id }) => id}>
      {({ id, input, expected }) => (
        <div className="trial">
          <p className="verbatim">
            {input.slice(0, 300)} <small>expects {JSON.stringify(expected)}</small>
          </p>
          <div>
            {strategies.map((name) => {
              const outcome = byTask.get(id)?.find(({ strategy }) => strategy === name);
              if (!outcome) return <small key={name}>{name}</small>;
              const { runId, correct, answer, failure } = outcome;
              const grade = correct ? 'right' : failure ? 'failed' : 'wrong';
              return (
                <Link key={name} href={paths.run(runId)} aria-label={`${name} on task ${id}: ${grade}`}>
                  <StateIcon state={correct ? 'ok' : 'failed'} /> <b>{name}</b>
                  <span>{(failure?.message ?? answer)?.slice(0, 200)}</span>
                </Link>
              );
            })}
          </div>
        </div>
      )}
    </LongList>
  );
}
