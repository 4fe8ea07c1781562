import { ChartGantt } from 'lucide-react';
import { count, duration } from '../parts/format';
import { LongList } from '../parts/long-list';
import { Empty } from '../parts/states';
import type { Story } from '../run/story';

const KINDS = { model: 'Model', tool: 'Tool', subrun: 'Sub-run' };

export function Timeline({ story: { spans, lastAt }, live }: { story: Story; live: boolean }) {
  if (!spans.length) return <Empty icon={ChartGantt} title="No calls" />;
  const origin = spans.reduce((first, { start }) => Math.min(first, start), lastAt);
  const total = Math.max(1, lastAt - origin);
  const share = (ms: number) => `${(100 * ms) / total}%`;
  return (
    <div className="timeline">
      <div className="span axis">
        <span>Call</span>
        <span className="ticks">
          <span>0</span>
          <span>{duration(total / 2)}</span>
          <span>{duration(total)}</span>
        </span>
        <span className="figure">Time</span>
        <span className="figure optional">Tokens</span>
      </div>
      <LongList label="Calls" items={spans} rowHeight={31} keyOf={({ key }) => key}>
        {({ kind, name, scope, start, end, failed, tokens }) => {
          const depth = (scope ? scope.split('/').length : 0) - Number(kind === 'subrun');
          return (
            <div className="span" title={scope || undefined}>
              <span className="span-name" style={{ paddingLeft: 12 * Math.min(depth, 5) }}>
                <small>{KINDS[kind]}</small> {name} {failed && <small className="bad">failed</small>}
              </span>
              <span className="track">
                <i
                  data-kind={failed ? 'failed' : kind}
                  style={{ left: share(start - origin), width: share((end ?? lastAt) - start) }}
                />
              </span>
              <span className="figure">
                {end === undefined ? (live ? 'running' : 'no end') : duration(end - start)}
              </span>
              <span className="figure optional">{tokens !== undefined && count(tokens)}</span>
            </div>
          );
        }}
      </LongList>
    </div>
  );
}
