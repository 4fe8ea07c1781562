import { MessageSquare } from 'lucide-react';
import { call } from '../api/client';
import { refresh, useRuns } from '../api/queries';
import type { AgentInfo } from '../api/types';
import { useAction } from '../api/use-action';
import { directionOf } from '../parts/direction';
import { Awaiting, Empty, Problem } from '../parts/states';
import { questionOf } from '../run/call-card';
import { useRecord } from '../run/use-live-run';
import { markUsed } from './blank-session';
import { Composer } from './composer';
import { Turn } from './turn';
import { useOutbox } from './use-outbox';
import { useStickToEnd } from './use-stick-to-end';

/** The server holds the conversation, so a reload loses nothing, even in mid-answer. */
export function Conversation({
  agent,
  session,
  strategies,
}: {
  agent: AgentInfo;
  session: string;
  strategies: string[];
}) {
  const ids = { agent_id: agent.id, session_id: session };
  const runs = useRuns({ ...ids, limit: 20 });
  const { ref, stick } = useStickToEnd();
  const running = runs.data?.find(({ status }) => status === 'running')?.id;
  const open = runs.data?.slice(0, 1).find(({ status }) => status === 'running' || status === 'paused')?.id;
  const asking = !!useRecord(open ?? '').data?.pending.some(questionOf);
  const outbox = useOutbox(agent.id, session, running, open);
  const cancel = useAction(() => call('POST /chat/cancel', { body: ids }).finally(() => refresh('runs')), running);
  const send: typeof outbox.send = (message) => {
    stick();
    markUsed(agent.id, session);
    return outbox.send(message);
  };

  return (
    <div className="conversation">
      <div className="transcript" ref={ref}>
        <div>
          {!runs.data && <Awaiting query={runs} />}
          {runs.data?.length === 0 && !outbox.sending && <Introduction agent={agent} />}
          {runs.hasNextPage && (
            <button type="button" className="more" onClick={() => runs.fetchNextPage()}>
              Show earlier messages
            </button>
          )}
          {runs.data?.toReversed().map((run) => (
            <Turn key={run.id} listed={run} />
          ))}
          {outbox.sending && (
            <div className="said pending" role="status">
              <p className="verbatim" dir={directionOf(outbox.sending)}>
                {outbox.sending}
              </p>
              <small>Sending</small>
            </div>
          )}
        </div>
      </div>
      <div className="dock">
        <Problem error={outbox.error ?? cancel.error ?? (runs.data && runs.error)} />
        <Composer
          agent={agent}
          strategies={strategies}
          session={session}
          running={!!running}
          asking={asking}
          sending={!!outbox.sending}
          onSend={send}
          onCancel={cancel.mutate}
        />
      </div>
    </div>
  );
}

function Introduction({ agent }: { agent: AgentInfo }) {
  return (
    <Empty icon={MessageSquare} title={agent.name}>
      <p>{agent.description ?? 'Ask something, and watch it think.'}</p>
      <dl className="spec">
        <dt>Model</dt>
        <dd>{agent.model}</dd>
        <dt>Strategy</dt>
        <dd>{agent.strategy}</dd>
        <dt>Tools</dt>
        <dd>{agent.tools.map(({ name }) => name).join(', ') || 'none'}</dd>
      </dl>
      {agent.warnings.map((warning) => (
        <p key={warning} className="wary">
          {warning}
        </p>
      ))}
    </Empty>
  );
}
