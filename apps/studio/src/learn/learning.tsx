import type { Learned } from '@mull/learn';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useMemo } from 'react';
import { call } from '../api/client';
import type { AgentsResponse } from '../api/types';
import { Heading } from '../evaluate/frame';
import { Code } from '../parts/copy-button';
import { count } from '../parts/format';
import { Plain } from '../parts/plain';
import { saveFile } from '../parts/save-file';
import { Awaiting, Problem } from '../parts/states';
import { Examples } from './examples';
import { Gain } from './gain';
import { LatestRuns, Progress, Race } from './progress';

export function Learning({ id, agents }: { id: string } & Pick<AgentsResponse, 'agents'>) {
  const query = useQuery({
    queryKey: ['learnings', id],
    queryFn: () => call('GET /learnings/:id', { params: { id } }),
    refetchInterval: ({ state }) => state.data?.status === 'running' && 700,
  });
  const text = query.data?.learned;
  const learned = useMemo(() => (text ? (JSON.parse(text) as Learned) : undefined), [text]);
  if (!query.data) return <Awaiting query={query} />;
  const { agent_id, status, races, latest } = query.data;
  const { report, instructions, examples } = learned ?? {};
  const agentFile = agents.find((agent) => agent.id === agent_id)?.file;
  return (
    <>
      <Heading of={query.data} cancel={() => call('POST /learnings/:id/cancel', { params: { id } })}>
        {text && report?.improved && (
          <button type="button" className="primary" onClick={() => saveFile('learned.json', new Blob([text]))}>
            <Download /> Download learned.json
          </button>
        )}
      </Heading>
      <Problem error={query.error} />
      {report && <Gain report={report} />}
      <Progress {...query.data} />
      {races.map((race, at) => (
        <Race key={at} {...race} live={status === 'running'} />
      ))}
      {status === 'running' && <LatestRuns runs={latest} />}
      {report?.improved && (
        <section className="lesson" aria-label="Use it">
          <h2>Use it</h2>
          {agentFile ? (
            <>
              <p>
                Save the download beside <code>{agentFile}</code>, add this line to that file, and restart the server.
              </p>
              <Code text="learned: learned.json" />
            </>
          ) : (
            <Code text="createAgent(withLearned(options, learned))" />
          )}
        </section>
      )}
      {instructions && (
        <section className="lesson" aria-label="Instructions">
          <h2>Added instructions</h2>
          <Plain text={instructions} />
        </section>
      )}
      {examples && (
        <section className="lesson" aria-label="Learned examples">
          <h2>
            Examples <small>{count(examples.items.length)}, of which each run is given the nearest</small>
          </h2>
          <Examples examples={examples.items} />
        </section>
      )}
    </>
  );
}
