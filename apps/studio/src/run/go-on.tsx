import { Play, RotateCw } from 'lucide-react';
import { useRef, useState } from 'react';
import { call } from '../api/client';
import type { RunStatus } from '../api/types';
import { useAction } from '../api/use-action';
import { ActionButton } from '../parts/action-button';
import { moment } from '../parts/format';
import { Problem } from '../parts/states';
import type { Story } from './story';
import type { LiveRun } from './use-live-run';

/** The run was refused as it stood, so going on from its last good step would only fail again. */
const FINAL = /^(guardrail|empty_task)$/;

/** How a run that has stopped can go on, or why it cannot. */
function wayOn(status: RunStatus | undefined, { result, retriedInVain }: Story) {
  if (status === 'interrupted' || status === 'cancelled') return { label: 'Resume' };
  if (!result || result.status !== status || result.answer || !/^(failed|limited)$/.test(status)) return {};
  if (FINAL.test(result.error?.code ?? '')) return {};
  if (result.reason && result.reason !== 'time')
    return { why: 'Trying again would meet the same limit. Raise it for this agent, and send the message again.' };
  if (retriedInVain)
    return { why: 'Trying again found no call that is safe to repeat. Send the message again, or fork the run.' };
  return { label: 'Try again' };
}

export function GoOn({ live }: { live: LiveRun }) {
  const { id, record, story } = live;
  const status = record.data?.run.status;
  const { label, why } = wayOn(status, story);
  const retry = label === 'Try again';
  const ref = useRef<HTMLDivElement>(null);
  const [done, setDone] = useState<string>();
  const resume = useAction(async () => {
    // The button is about to go, and the focus must not go with it.
    ref.current?.focus({ preventScroll: true });
    setDone(`${retry ? 'Tried again' : 'Resumed'} at ${moment(Date.now())}.`);
    await live.act(() => call('POST /runs/:id/resume', { params: { id }, body: { retry } }));
  }, status);
  if (!label && !why && !done) return null;
  return (
    <>
      <div className="actions go-on" ref={ref} tabIndex={-1}>
        {label && (
          <ActionButton key={status} disabled={resume.isPending} onClick={resume.mutate}>
            {retry ? <RotateCw /> : <Play />} {label}
          </ActionButton>
        )}
        <small role="status">{why ?? (!resume.error && done)}</small>
      </div>
      <Problem error={resume.error} />
    </>
  );
}
