import { History, X } from 'lucide-react';
import { useMemo } from 'react';
// Not through the package's entry point, which loads SQLite.
import { parseRunFile } from '../../../../packages/store-sqlite/dist/run-file.js';
import type { RunFile } from '../api/types';
import { Boundary } from '../parts/boundary';
import { Problem } from '../parts/states';
import { originOf } from '../run/fork-origin';
import { tell } from '../run/story';
import { Audit } from './audit';
import { RunReport } from './run-report';

const MAX_MEGABYTES = 100;

/** The file is read in the browser, and sent nowhere. */
export async function openRunFile(file: File): Promise<RunFile> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Error(`${file.name} is over the studio's limit of ${MAX_MEGABYTES} MB: read it with mull replay.`);
  }
  return parseRunFile(await file.text());
}

export function Replay({ file, name, onClose }: { file: RunFile; name: string; onClose(): void }) {
  return (
    <div className="page">
      <div className="replay" role="status">
        <History />
        <p>
          <b>Replay</b> of {name}. This is a recording: no model or tool is being called.
        </p>
        <button type="button" className="icon bare" aria-label="Close the replay" onClick={onClose}>
          <X />
        </button>
      </div>
      <Boundary
        subject={file}
        fallback={() => <Problem error={{ message: `The run in ${name} is damaged, so export it again.` }} />}
      >
        <Recording file={file} />
      </Boundary>
    </div>
  );
}

function Recording({ file: { run, events, audit, journal } }: { file: RunFile }) {
  const story = useMemo(() => tell(events, originOf(run)?.time), [events, run]);
  return (
    <RunReport
      run={run}
      story={story}
      journal={{ data: journal, error: null, refetch() {} }}
      live={false}
      audit={<Audit entries={audit} spans={story.spans} live={false} />}
    />
  );
}
