import { useMutation, useQuery } from '@tanstack/react-query';
import { CircleStop, Download, MessageSquare } from 'lucide-react';
import { Link } from 'wouter';
import { call, send } from '../api/client';
import { Awaiting, Problem } from '../parts/states';
import { Controls } from '../run/controls';
import { useLiveRun } from '../run/use-live-run';
import { paths } from '../shell/paths';
import { Audit } from './audit';
import { RunReport } from './run-report';

async function download(id: string) {
  const response = await send('GET /runs/:id/export', { params: { id } });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: `${id}.json` }).click();
  URL.revokeObjectURL(href);
}

export function RunPage({ id }: { id: string }) {
  const live = useLiveRun(id);
  const exporting = useMutation({ mutationFn: download });
  const run = live.record.data?.run;
  if (!run) return <Awaiting query={live.record} />;

  const running = run.status === 'running';
  const { session } = run.metadata;
  const actions = (
    <div className="actions">
      {running && (
        <button type="button" onClick={() => live.cancel.mutate()}>
          <CircleStop /> Cancel
        </button>
      )}
      {typeof session === 'string' && run.agent && (
        <Link className="button" href={paths.chat(run.agent, session)}>
          <MessageSquare /> Conversation
        </Link>
      )}
      <button type="button" disabled={exporting.isPending} onClick={() => exporting.mutate(id)}>
        <Download /> Export
      </button>
    </div>
  );
  return (
    <div className="page">
      <RunReport
        run={run}
        story={live.story}
        live={running}
        actions={actions}
        audit={<StoredAudit id={id} live={running} />}
      >
        <Controls live={live} />
        <Problem error={exporting.error} />
      </RunReport>
    </div>
  );
}

function StoredAudit({ id, live }: { id: string; live: boolean }) {
  const query = useQuery({
    queryKey: ['run', id, 'audit', live],
    queryFn: () => call('GET /runs/:id/audit', { params: { id } }),
    refetchInterval: live && 1500,
  });
  return query.data ? <Audit entries={query.data.audit} live={live} /> : <Awaiting query={query} />;
}
