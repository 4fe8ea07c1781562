import { useMutation } from '@tanstack/react-query';
import { MessageSquare } from 'lucide-react';
import { call, send } from '../api/client';
import { refresh, useRuns } from '../api/queries';
import type { AgentInfo } from '../api/types';
import { Awaiting, Empty, Problem } from '../parts/states';
import { Composer } from './composer';
import { Turn } from './turn';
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
  const cancel = useMutation({
    mutationFn: () => call('POST /chat/cancel', { body: ids }),
    onSettled: () => refresh('runs'),
  });
  const message = useMutation({
    async mutationFn(body: { text: string; strategy?: string }) {
      stick();
      cancel.reset();
      const response = await send('POST /chat/stream', { body: { ...ids, ...body } });
      // Its first event shows that the run is stored. From there its turn follows it, like any other run.
      const reader = response.body?.getReader();
      await reader?.read();
      await reader?.cancel();
      await refresh('runs');
    },
  });

  return (
    <div className="conversation">
      <div className="transcript" ref={ref}>
        <div>
          {!runs.data && <Awaiting query={runs} />}
          {runs.data?.length === 0 && <Introduction agent={agent} />}
          {runs.hasNextPage && (
            <button type="button" className="more" onClick={() => runs.fetchNextPage()}>
              Show earlier messages
            </button>
          )}
          {runs.data?.toReversed().map((run) => (
            <Turn key={run.id} listed={run} />
          ))}
        </div>
      </div>
      <div className="dock">
        <Problem error={message.error ?? cancel.error} />
        <Composer
          agent={agent}
          strategies={strategies}
          busy={message.isPending || runs.data?.[0]?.status === 'running'}
          onSend={message.mutateAsync}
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
