import { Bot } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { Activity } from '../activity/activity';
import { RunPage } from '../activity/run-page';
import { statusOf } from '../api/client';
import { useAgents } from '../api/queries';
import type { AgentInfo, AgentsResponse } from '../api/types';
import { Chat } from '../chat/chat';
import { Comparisons } from '../compare/comparisons';
import { Learnings } from '../learn/learnings';
import { Boundary } from '../parts/boundary';
import { plural } from '../parts/format';
import { Awaiting, Empty, Problem } from '../parts/states';
import { Rulebooks } from '../rulebooks/rulebooks';
import { ANY, paths, readParam } from './paths';
import { ThemeButton } from './theme-button';
import { TokenForm } from './token-form';

const SECTIONS = {
  Chat: paths.chat(),
  Activity: paths.run(),
  Compare: paths.comparison(),
  Learn: paths.learning(),
  Rulebooks: paths.rulebook(),
};

export function App() {
  const agents = useAgents();
  const [location] = useLocation();
  // Coming back to Chat finds the conversation that was left.
  const [chat, setChat] = useState(paths.chat());
  if (location.startsWith(paths.chat()) && location !== chat) setChat(location);
  // And Activity finds its filter.
  const [list, setList] = useState(paths.run());
  if (/^\/activity($|\/status\/)/.test(location) && location !== list) setList(location);
  return (
    <>
      <header className="top">
        <span className="brand">
          <img src="icon.svg" alt="" /> <span className="optional">mull</span>
        </span>
        <nav aria-label="Sections">
          {Object.entries(SECTIONS).map(([name, path]) => (
            <Link
              key={name}
              href={name === 'Chat' && !location.startsWith(path) ? chat : name === 'Activity' ? list : path}
              aria-current={location.startsWith(path) && 'page'}
            >
              {name}
            </Link>
          ))}
        </nav>
        <ThemeButton />
      </header>
      <BrokenFiles errors={agents.data?.errors ?? []} />
      <main>
        <Boundary
          subject={location}
          fallback={(error) => <Problem error={{ message: `This page cannot be shown: ${error.message}` }} />}
        >
          {statusOf(agents.error) === 401 ? (
            <TokenForm />
          ) : agents.data ? (
            <Pages {...agents.data} />
          ) : (
            <Awaiting query={agents} />
          )}
        </Boundary>
      </main>
    </>
  );
}

function Pages({ agents, strategies }: AgentsResponse) {
  function withAgent(param: string | undefined, page: (agent: AgentInfo) => ReactNode, usual = agents[0]) {
    const id = readParam(param);
    const agent = id ? agents.find((each) => each.id === id) : usual;
    if (agent) return page(agent);
    return (
      <Empty icon={Bot} title={id ? `No agent "${id}" is served` : 'No agents are served'}>
        <p>
          An agent's file needs <code>channels: [http]</code>, and <code>mull init</code> writes one. Then start{' '}
          <code>mull serve</code> again.
        </p>
      </Empty>
    );
  }
  return (
    <Switch>
      <Route path="/chat/:id?/:session?">
        {({ id, session }) =>
          withAgent(id, (agent) => (
            <Chat agent={agent} agents={agents} strategies={strategies} session={readParam(session)} />
          ))
        }
      </Route>
      <Route path="/activity">
        <Activity agents={agents} />
      </Route>
      <Route path="/activity/status/:status/:agent?">
        {({ status, agent }) => (
          <Activity agents={agents} status={status === ANY ? '' : status} agent={readParam(agent)} />
        )}
      </Route>
      <Route path="/compare/:id?">
        {({ id }) => <Comparisons agents={agents} strategies={strategies} id={readParam(id)} />}
      </Route>
      <Route path="/learn/:id?">
        {({ id }) => <Learnings agents={agents} strategies={strategies} id={readParam(id)} />}
      </Route>
      <Route path="/activity/:id">{({ id }) => <RunPage key={id} id={readParam(id) ?? ''} />}</Route>
      <Route path="/rulebooks/:id?">
        {({ id }) =>
          withAgent(
            id,
            (agent) => <Rulebooks agent={agent} agents={agents} />,
            agents.find(({ rulebook }) => rulebook),
          )
        }
      </Route>
      <Redirect to={paths.chat()} replace />
    </Switch>
  );
}

function BrokenFiles({ errors }: Pick<AgentsResponse, 'errors'>) {
  if (!errors.length) return null;
  return (
    <details className="broken">
      <summary>{plural(errors.length, 'agent file')} did not load</summary>
      {errors.map(({ file, message }) => (
        <pre key={file}>
          <b>{file}</b>
          {`\n${message}`}
        </pre>
      ))}
    </details>
  );
}
