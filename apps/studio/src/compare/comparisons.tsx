import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { Link } from 'wouter';
import { call } from '../api/client';
import type { AgentsResponse } from '../api/types';
import { moment } from '../parts/format';
import { useKeptScroll } from '../parts/use-kept-scroll';
import { paths } from '../shell/paths';
import { Results } from './results';
import { StartForm } from './start-form';

export function Comparisons({ id, ...served }: Pick<AgentsResponse, 'agents' | 'strategies'> & { id?: string }) {
  const { data } = useQuery({
    queryKey: ['comparisons'],
    queryFn: () => call('GET /comparisons'),
    refetchInterval: ({ state }) => (state.data?.comparisons[0]?.status === 'running' ? 700 : 5000),
  });
  const scroll = useKeptScroll(paths.comparison(id));
  return (
    <div className="split">
      <aside>
        <div className="side-head">
          <Link className="button" href={paths.comparison()}>
            <Plus /> New comparison
          </Link>
        </div>
        <nav className="side-list" aria-label="Comparisons">
          {data?.comparisons.map((each) => (
            <Link key={each.id} href={paths.comparison(each.id)} aria-current={each.id === id}>
              <b>
                {each.agent_id} on {each.file}
              </b>
              <small>
                {each.status} · {moment(each.started_at)}
              </small>
            </Link>
          ))}
        </nav>
      </aside>
      <div className="page" {...scroll}>
        {id ? <Results key={id} id={id} /> : <StartForm {...served} />}
      </div>
    </div>
  );
}
