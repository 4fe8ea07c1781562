import { ShieldCheck } from 'lucide-react';
import type { AuditEntry } from '../api/types';
import { duration, jsonLine, moment } from '../parts/format';
import { LongList } from '../parts/long-list';
import { Empty } from '../parts/states';
import { Status } from '../parts/status';

export function Audit({ entries, live }: { entries: AuditEntry[]; live: boolean }) {
  if (!entries.length) return <Empty icon={ShieldCheck} title="No tool was called" />;
  return (
    <LongList label="Tool calls" items={entries} rowHeight={110} keyOf={({ id }) => id}>
      {({ name, scope, input, at, status, approved, text, durationMs }) => (
        <div className="audit">
          <div className="facts">
            <Status state={status === 'started' && !live ? 'unknown' : status} />
            {approved && <span className="good">approved</span>}
            {scope && <span>{scope}</span>}
            <span className="figure">
              {durationMs !== undefined && `${duration(durationMs)} · `}
              {moment(at)}
            </span>
          </div>
          <div className="exchange">
            <p>
              <b>{name}</b> {jsonLine(input)}
            </p>
            {text && <p className="observation">{text}</p>}
          </div>
        </div>
      )}
    </LongList>
  );
}
