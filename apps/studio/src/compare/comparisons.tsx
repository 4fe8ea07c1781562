import { call } from '../api/client';
import type { AgentsResponse } from '../api/types';
import { Frame } from '../evaluate/frame';
import { StartForm } from '../evaluate/start-form';
import { paths } from '../shell/paths';
import { Results } from './results';

const list = async () => (await call('GET /comparisons')).comparisons;

export function Comparisons({ id, ...served }: Pick<AgentsResponse, 'agents' | 'strategies'> & { id?: string }) {
  return (
    <Frame label="Comparisons" newLabel="New comparison" id={id} pathOf={paths.comparison} list={list}>
      {id ? (
        <Results key={id} id={id} />
      ) : (
        <>
          <h1>Compare strategies</h1>
          <StartForm
            {...served}
            kind="comparison"
            legend="Strategies, each set against one plain call"
            note="Each task runs with each strategy. Tools that are marked as writes are held, and all others run for real."
            start={(body) => call('POST /comparisons', { body })}
          />
        </>
      )}
    </Frame>
  );
}
