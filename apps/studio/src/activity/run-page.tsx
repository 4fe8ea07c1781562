import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CircleStop, Download, FlaskConical, MessageSquare } from 'lucide-react';
import { Link } from 'wouter';
import { call, send } from '../api/client';
import { useAction } from '../api/use-action';
import { ForkForm } from '../inspect/fork-form';
import { SideBySide } from '../inspect/side-by-side';
import { TestLines } from '../inspect/test-lines';
import { ActionButton } from '../parts/action-button';
import { saveFile } from '../parts/save-file';
import { Awaiting, Problem } from '../parts/states';
import { Controls } from '../run/controls';
import { originOf } from '../run/fork-origin';
import type { Span } from '../run/spans';
import { useLiveRun } from '../run/use-live-run';
import { paths } from '../shell/paths';
import { Audit } from './audit';
import { RunReport } from './run-report';

async function download(id: string) {
  const response = await send('GET /runs/:id/export', { params: { id } });
  saveFile(`${id}.json`, await response.blob());
}

export function RunPage({ id }: { id: string }) {
  const live = useLiveRun(id);
  const run = live.record.data?.run;
  const running = run?.status === 'running';
  const journal = useQuery({
    queryKey: ['run', id, 'journal', run?.status],
    queryFn: async () => (await call('GET /runs/:id/journal', { params: { id } })).journal,
    enabled: !!run,
    placeholderData: keepPreviousData,
    refetchInterval: running && 2000,
  });
  const exporting = useAction(() => download(id));
  const keeping = useAction(() => download(id));
  const cancel = useAction(() => live.act(() => call('POST /chat/cancel', { body: { run_id: id } })), running);
  if (!run) return <Awaiting query={live.record} />;

  const { session } = run.metadata;
  const origin = originOf(run);
  const actions = (
    <div className="actions">
      {(running || run.status === 'paused') && (
        <ActionButton onClick={cancel.mutate}>
          <CircleStop /> Cancel
        </ActionButton>
      )}
      {typeof session === 'string' && run.agent && (
        <Link className="button" href={paths.chat(run.agent, session)}>
          <MessageSquare /> Conversation
        </Link>
      )}
      {/^(completed|limited|failed)$/.test(run.status) && (
        <ActionButton disabled={keeping.isPending} onClick={keeping.mutate}>
          <FlaskConical /> Keep as a test
        </ActionButton>
      )}
      <ActionButton disabled={exporting.isPending} onClick={exporting.mutate}>
        <Download /> Export
      </ActionButton>
    </div>
  );
  return (
    <div className="page">
      <RunReport
        run={run}
        story={live.story}
        journal={journal}
        live={running}
        actions={actions}
        audit={<StoredAudit id={id} spans={live.story.spans} live={running} />}
        sideBySide={origin && <SideBySide run={run} story={live.story} origin={origin} />}
        forkAt={(at, header) => <ForkForm call={at} header={header} />}
      >
        <Controls live={live} />
        {keeping.isSuccess && <TestLines run={run} />}
        <Problem error={cancel.error ?? exporting.error ?? keeping.error ?? live.record.error} />
      </RunReport>
    </div>
  );
}

function StoredAudit({ id, spans, live }: { id: string; spans: Span[]; live: boolean }) {
  const query = useQuery({
    queryKey: ['run', id, 'audit', live],
    queryFn: () => call('GET /runs/:id/audit', { params: { id } }),
    refetchInterval: live && 1500,
  });
  return query.data ? <Audit entries={query.data.audit} spans={spans} live={live} /> : <Awaiting query={query} />;
}
