import { useState } from 'react';
import { Code } from '../parts/copy-button';
import { duration, jsonLine, score } from '../parts/format';
import { JsonText } from '../parts/json-text';
import { LongList } from '../parts/long-list';
import { Plain } from '../parts/plain';
import { StateIcon } from '../parts/status';
import { outcomeOf } from './outcome';
import { type Row, settled } from './story';

/** `live` is false once the run has stopped, when nothing can still be running. */
export function Steps({ rows, live }: { rows: Row[]; live: boolean }) {
  // Kept here, as a long list forgets the rows that scroll away.
  const [opened, setOpened] = useState<Record<string, boolean>>({});
  return (
    <LongList label="Steps" items={rows} rowHeight={56} keyOf={({ key }) => key}>
      {(row) => (
        <Step
          row={row}
          live={live}
          open={!!opened[row.key]}
          toggle={() => setOpened({ ...opened, [row.key]: !opened[row.key] })}
        />
      )}
    </LongList>
  );
}

function stateOf({ step, call }: Row): string | undefined {
  if (step?.node?.state) return step.node.state;
  if (call?.end !== undefined && outcomeOf(call) !== 'done') return outcomeOf(call);
  if (step?.type === 'error') return 'failed';
  if (call && call.end === undefined) return call.decision ?? (call.external ? 'waiting' : 'running');
  return call || step?.type === 'answer' ? 'done' : undefined;
}

function Step({ row, live, open, toggle }: { row: Row; live: boolean; open: boolean; toggle(): void }) {
  const { step, call, visit = 1 } = row;
  const state = settled(stateOf(row), live);
  const text = step ? step.content : call.preamble;
  const tool = step?.tool ?? call?.name;
  const observation = call?.text ?? step?.observation;
  const rating = step?.node?.score;
  const scope = step?.scope ?? call?.scope ?? '';
  // The time of a call that waited for a person is mostly theirs. The timeline tells the two apart.
  const took = call
    ? call.end !== undefined && !call.decision && !call.external && call.end - call.start
    : !step?.node && step?.durationMs;
  const progress = call?.end === undefined ? call?.progress : undefined;
  return (
    <div className="step" data-open={open} data-state={state}>
      <span className="step-mark">{state ? <StateIcon state={state} /> : <i />}</span>
      <button type="button" className="step-head" aria-expanded={open} onClick={toggle}>
        <b>{step?.type.replaceAll('_', ' ') ?? 'action'}</b>
        {step?.node && <span>{[step.node.id, visit > 1 && `visit ${visit}`, state].filter(Boolean).join(' · ')}</span>}
        {call?.end !== undefined && call.decision && <span>{call.decision}</span>}
        {state === 'may have run' && <span className="wary">{state}</span>}
        {call?.resultEdited && <span className="wary">result edited</span>}
        {scope && <span className="scope">{scope}</span>}
        <span className="figure">
          {[typeof rating === 'number' && score(rating), !!took && duration(took)].filter(Boolean).join(' · ')}
        </span>
      </button>
      {text && (step?.type === 'program' ? <Code text={text} /> : <Plain className="step-text" text={text} />)}
      {(tool || observation) && (
        <div className="exchange">
          {tool && (
            <p>
              <b>{tool}</b> {call?.input && <JsonText value={call.input} line={!open} />}
            </p>
          )}
          {progress !== undefined && (
            <p role="status" className="live">
              {typeof progress === 'string' ? progress : jsonLine(progress)}
            </p>
          )}
          {observation && <Plain className="observation" text={observation} />}
        </div>
      )}
    </div>
  );
}
