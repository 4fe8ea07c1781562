import { useState } from 'react';
import { duration, json, jsonLine, score } from '../parts/format';
import { LongList } from '../parts/long-list';
import { StateIcon } from '../parts/status';
import type { Row } from './story';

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
  if (call?.decision === 'denied') return 'denied';
  if (call?.failed || step?.type === 'error') return 'failed';
  if (call && call.end === undefined) return call.decision ?? 'running';
  return call || step?.type === 'answer' ? 'done' : undefined;
}

function Step({ row, live, open, toggle }: { row: Row; live: boolean; open: boolean; toggle(): void }) {
  const { step, call } = row;
  const state = !live && stateOf(row) === 'running' ? 'stopped' : stateOf(row);
  const text = step ? step.content : call.preamble;
  const tool = step?.tool ?? call?.name;
  const observation = call?.text ?? step?.observation;
  const rating = step?.node?.score ?? step?.confidence;
  const scope = step?.scope ?? call?.scope ?? '';
  const took = call?.end === undefined ? !step?.node && step?.durationMs : call.end - call.start;
  return (
    <div className="step" data-open={open} data-state={state}>
      <span className="step-mark">{state ? <StateIcon state={state} /> : <i />}</span>
      <button type="button" className="step-head" aria-expanded={open} onClick={toggle}>
        <b>{step?.type.replaceAll('_', ' ') ?? 'action'}</b>
        {step?.node && <span>{[step.node.id, state].filter(Boolean).join(' · ')}</span>}
        {call?.end !== undefined && call.decision && <span>{call.decision}</span>}
        {scope && <span className="scope">{scope}</span>}
        <span className="figure">
          {[typeof rating === 'number' && score(rating), !!took && duration(took)].filter(Boolean).join(' · ')}
        </span>
      </button>
      {text && <p className="step-text">{text}</p>}
      {(tool || observation) && (
        <div className="exchange">
          {tool && (
            <p>
              <b>{tool}</b> {call?.input && (open ? json : jsonLine)(call.input)}
            </p>
          )}
          {observation && <p className="observation">{observation}</p>}
        </div>
      )}
    </div>
  );
}
