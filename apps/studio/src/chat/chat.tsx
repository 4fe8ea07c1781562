import { History, SquarePen } from 'lucide-react';
import { useState } from 'react';
import { Link, Redirect } from 'wouter';
import { useRuns } from '../api/queries';
import type { AgentInfo } from '../api/types';
import { moment } from '../parts/format';
import { AgentPicker } from '../shell/agent-picker';
import { paths } from '../shell/paths';
import { blankSession } from './blank-session';
import { Conversation } from './conversation';

const newChat = (agent: string) => paths.chat(agent, blankSession(agent));

interface Props {
  agent: AgentInfo;
  agents: AgentInfo[];
  strategies: string[];
  session?: string;
}

export function Chat({ agent, agents, strategies, session }: Props) {
  const [listing, setListing] = useState(false);
  if (!session) return <Redirect to={newChat(agent.id)} replace />;
  return (
    <div className="split chat">
      <aside data-listing={listing}>
        <div className="side-head">
          <AgentPicker agents={agents} current={agent.id} pathOf={newChat} />
          <button
            type="button"
            className="icon narrow-only"
            aria-label="Conversations"
            aria-expanded={listing}
            onClick={() => setListing(!listing)}
          >
            <History />
          </button>
          <Link
            href={paths.chat(agent.id)}
            className="button icon"
            aria-label="New conversation"
            title="New conversation"
            onClick={() => setListing(false)}
          >
            <SquarePen />
          </Link>
        </div>
        <Sessions agent={agent.id} current={session} onPick={() => setListing(false)} />
      </aside>
      <Conversation key={`${agent.id}/${session}`} agent={agent} session={session} strategies={strategies} />
    </div>
  );
}

function Sessions({ agent, current, onPick }: { agent: string; current: string; onPick(): void }) {
  const { data: runs } = useRuns({ agent_id: agent, limit: 100 });
  // In the order of their last message, and named for their first.
  const sessions = new Map<string, { title: string; at: number }>();
  for (const { metadata, query, startedAt } of runs ?? []) {
    const { session } = metadata;
    if (typeof session === 'string')
      sessions.set(session, { title: query, at: sessions.get(session)?.at ?? startedAt });
  }
  return (
    <nav className="side-list" aria-label="Conversations">
      {runs && !sessions.size && <p>No conversations yet.</p>}
      {[...sessions].map(([session, { title, at }]) => (
        <Link key={session} href={paths.chat(agent, session)} aria-current={session === current} onClick={onPick}>
          <b>{title}</b>
          <small>{moment(at)}</small>
        </Link>
      ))}
    </nav>
  );
}
