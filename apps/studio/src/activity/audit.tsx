import { ShieldCheck } from 'lucide-react';
import type { AuditEntry } from '../api/types';
import { duration, moment } from '../parts/format';
import { JsonText } from '../parts/json-text';
import { LongList } from '../parts/long-list';
import { Plain } from '../parts/plain';
import { Empty } from '../parts/states';
import { Status } from '../parts/status';
import { outcomeIn } from '../run/outcome';
import type { Span } from '../run/spans';

export function Audit({ entries, spans, live }: { entries: AuditEntry[]; spans: Span[]; live: boolean }) {
  // The log holds what the model was shown, which is clipped where a result is long.
  const whole = new Map(spans.map(({ kind, id, text }) => [kind === 'tool' && id, text]));
  if (!entries.length) return <Empty icon={ShieldCheck} title="No tool was called" />;
  return (
    <LongList label="Tool calls" items={entries} rowHeight={110} keyOf={({ id }) => id}>
      {(entry) => {
        const { id, name, scope, input, originalInput, at, approved, edited, durationMs } = entry;
        const text = entry.text && (whole.get(id) ?? entry.text);
        return (
          <div className="audit">
            <div className="facts">
              <Status state={outcomeIn(entry, live)} />
              {approved && <span className="good">approved</span>}
              {originalInput && <span className="wary">arguments edited</span>}
              {edited && <span className="wary">result edited</span>}
              {scope && <span>{scope}</span>}
              <span className="figure">
                {durationMs !== undefined && `${duration(durationMs)} · `}
                {moment(at)}
              </span>
            </div>
            <div className="exchange">
              <p>
                <b>{name}</b> <JsonText value={input} line />
              </p>
              {text && <Plain className="observation" text={text} />}
            </div>
          </div>
        );
      }}
    </LongList>
  );
}
