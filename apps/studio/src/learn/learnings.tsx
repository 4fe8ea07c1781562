import { call } from '../api/client';
import type { AgentsResponse } from '../api/types';
import { Frame } from '../evaluate/frame';
import { StartForm } from '../evaluate/start-form';
import { paths } from '../shell/paths';
import { Learning } from './learning';

const list = async () => (await call('GET /learnings')).learnings;

export function Learnings({ id, ...served }: Pick<AgentsResponse, 'agents' | 'strategies'> & { id?: string }) {
  return (
    <Frame label="Learning runs" newLabel="Learn from tasks" id={id} pathOf={paths.learning} list={list}>
      {id ? (
        <Learning key={id} id={id} {...served} />
      ) : (
        <>
          <h1>Learn from examples</h1>
          <p className="quiet">
            Give an agent at least 8 tasks with their right answers. mull searches for the examples, instructions and
            strategy that do them best, and checks the result on tasks that it held out.
          </p>
          <StartForm
            {...served}
            kind="learning"
            legend="Strategies to try besides the agent's own"
            note="Reads are real, and no write is made. The served agent stays as it is until you add the learned file to it."
            start={(body) => call('POST /learnings', { body })}
          />
        </>
      )}
    </Frame>
  );
}
