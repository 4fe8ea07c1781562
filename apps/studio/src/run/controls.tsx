import { Play, ShieldQuestion } from 'lucide-react';
import { json } from '../parts/format';
import { Problem } from '../parts/states';
import type { LiveRun } from './use-live-run';

/** What a run needs from a person: a decision on each waiting call, or a push to go on. */
export function Controls({ live: { record, decide, resume, cancel } }: { live: LiveRun }) {
  const status = record.data?.run.status;
  return (
    <>
      {record.data?.pending.map(({ id, name, input }) => (
        <section key={id} className="approval" aria-label={`Approve ${name}?`}>
          <p role="alert">
            <ShieldQuestion className="wary" />{' '}
            <span>
              <code>{name}</code> needs your approval to run
            </span>
          </p>
          <pre>{json(input)}</pre>
          <div className="actions">
            {[true, false].map((approved) => (
              <button
                key={`${approved}`}
                type="button"
                className={approved ? 'primary' : undefined}
                disabled={decide.isPending}
                onClick={() => decide.mutate({ call_id: id, approved })}
              >
                {approved ? 'Approve' : 'Deny'}
              </button>
            ))}
          </div>
        </section>
      ))}
      {(status === 'interrupted' || status === 'cancelled') && (
        <div className="actions">
          <button type="button" disabled={resume.isPending} onClick={() => resume.mutate()}>
            <Play /> Resume
          </button>
        </div>
      )}
      <Problem error={decide.error ?? resume.error ?? cancel.error ?? (record.data && record.error)} />
    </>
  );
}
