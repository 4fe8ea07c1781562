import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { call } from '../api/client';
import type { ComparisonResponse } from '../api/types';
import { Heading } from '../evaluate/frame';
import { cost, count, percent, plural, tokens } from '../parts/format';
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
  if (!query.data) return <Awaiting query={query} />;
  const { status, tasks, strategies, outcomes, report } = query.data;
  return (
    <>
      <Heading of={query.data} cancel={() => call('POST /comparisons/:id/cancel', { params: { id } })} />
      {report?.pick && <p className="pick">{report.pick}</p>}
      <div className="facts">
        <Status state={status} />
        <span>
          {count(outcomes.length)} of {plural(tasks.length * strategies.length, 'run')}
        </span>
      </div>
      <Problem error={query.error} />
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
          const partial = own.some(({ costPartial }) => costPartial);
          const estimated = own.some((outcome) => outcome.estimated);
          return (
            <tr key={name}>
              <th>{name}</th>
              <td>{`${right}/${own.length}`}</td>
              <td>{own.length ? percent(right / own.length) : '–'}</td>
              <td>{tokens(Math.round(mean(own.map((outcome) => outcome.tokens))), estimated)}</td>
              <td>{cost(costs.length ? mean(costs) : undefined, partial, estimated)}</td>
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
