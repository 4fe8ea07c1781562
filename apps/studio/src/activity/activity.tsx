import { useMutation } from '@tanstack/react-query';
import { FolderOpen, ListTree } from 'lucide-react';
import { useRef } from 'react';
import { useLocation } from 'wouter';
import { useRuns } from '../api/queries';
import type { AgentInfo, RunStatus } from '../api/types';
import { Awaiting, Empty, Problem } from '../parts/states';
import { useKeptScroll } from '../parts/use-kept-scroll';
import { paths } from '../shell/paths';
import { openRunFile, Replay } from './replay';
import { RunTable } from './run-table';

const STATUSES: RunStatus[] = ['running', 'paused', 'completed', 'limited', 'failed', 'cancelled', 'interrupted'];

export function Activity({
  agents,
  agent = '',
  status = '',
}: {
  agents: AgentInfo[];
  agent?: string;
  status?: string;
}) {
  const [location, navigate] = useLocation();
  const scroll = useKeptScroll(location);
  const filter = (status: string, agent: string) => navigate(paths.runs(status, agent), { replace: true });
  const runs = useRuns({ agent_id: agent || undefined, status: STATUSES.find((each) => each === status) });
  const picker = useRef<HTMLInputElement>(null);
  const opened = useMutation({ mutationFn: openRunFile });
  if (opened.data) return <Replay file={opened.data} name={opened.variables.name} onClose={opened.reset} />;

  return (
    <div className="page" {...scroll}>
      <header className="page-head">
        <h1>Activity</h1>
        <div className="actions">
          <select aria-label="Agent" value={agent} onChange={({ target }) => filter(status, target.value)}>
            <option value="">All agents</option>
            {agents.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
          <select aria-label="Status" value={status} onChange={({ target }) => filter(target.value, agent)}>
            <option value="">Any status</option>
            {STATUSES.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <button type="button" disabled={opened.isPending} onClick={() => picker.current?.click()}>
            <FolderOpen /> Open an export
          </button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              if (target.files?.[0]) opened.mutate(target.files[0]);
              target.value = '';
            }}
          />
        </div>
      </header>
      <Problem error={opened.error} />
      {(!runs.data || runs.error) && <Awaiting query={runs} />}
      {runs.data?.length === 0 && (
        <Empty icon={ListTree} title={agent || status ? 'No run matches' : 'No runs yet'}>
          <p>Each message, from Chat or from the API, appears here as it starts.</p>
        </Empty>
      )}
      {!!runs.data?.length && <RunTable runs={runs.data} />}
      {runs.hasNextPage && (
        <button type="button" className="more" disabled={runs.isFetchingNextPage} onClick={() => runs.fetchNextPage()}>
          Show older runs
        </button>
      )}
    </div>
  );
}
