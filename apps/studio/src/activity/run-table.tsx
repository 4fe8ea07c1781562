import { Link } from 'wouter';
import type { RunSummary } from '../api/types';
import { cost, duration, moment, tokens } from '../parts/format';
import { Status } from '../parts/status';
import { originOf, startOf } from '../run/fork-origin';
import { paths } from '../shell/paths';

export function RunTable({ runs }: { runs: RunSummary[] }) {
  return (
    <table className="runs">
      <thead>
        <tr>
          <th>Status</th>
          <th>Task</th>
          <th>Agent</th>
          <th>Strategy</th>
          {['Tokens', 'Cost', 'Time', 'Started'].map((name) => (
            <th key={name} className="figure">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <tr key={run.id}>
            <td>
              <Status state={run.status} />
            </td>
            <td className="task">
              {originOf(run) && <span className="tag">fork</span>}
              <Link href={paths.run(run.id)}>{run.query || run.id}</Link>
            </td>
            <td>{run.agent}</td>
            <td className="optional">{run.strategy}</td>
            <td className="figure" data-unit=" tokens">
              {tokens(run.tokens, run.estimated)}
            </td>
            <td className="figure">{cost(run.cost, run.costPartial, run.estimated)}</td>
            <td className="figure">{duration(run.durationMs)}</td>
            <td className="figure optional">{moment(startOf(run))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
