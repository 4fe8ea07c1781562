import type { JournalEntry } from '@mull/core';
import { ChartGantt } from 'lucide-react';
import { useMemo } from 'react';
import { cost, duration, jsonLine, tokens } from '../parts/format';
import { LongList } from '../parts/long-list';
import { Empty } from '../parts/states';
import { outcomeOf } from '../run/outcome';
import type { Span } from '../run/spans';
import type { Story } from '../run/story';
import { withWaits } from './waits';

const KINDS = { model: 'Model', tool: 'Tool', subrun: 'Sub-run', wait: 'Wait' };

interface Props {
  story: Story;
  journal: readonly JournalEntry[] | undefined;
  live: boolean;
}

function remarkOn(span: Span) {
  const { kind, end, failed, retry, recorded, resultEdited } = span;
  const outcome = kind === 'tool' && end !== undefined ? outcomeOf(span) : failed && 'failed';
  const words = [
    retry && 'retry',
    outcome !== 'done' && outcome,
    resultEdited ? 'result edited' : recorded && 'from the record',
  ];
  return words.filter(Boolean).join(', ');
}

export function Timeline({ story, journal, live }: Props) {
  const { lastAt } = story;
  const spans = useMemo(() => withWaits(story.spans, journal ?? []), [story, journal]);
  if (!spans.length) return <Empty icon={ChartGantt} title="No calls" />;
  const origin = spans.reduce((first, { start }) => Math.min(first, start), lastAt);
  const total = Math.max(1, spans.reduce((last, { start }) => Math.max(last, start), lastAt) - origin);
  const share = (ms: number) => `${(100 * Math.max(0, ms)) / total}%`;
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
        <span className="figure">Tokens</span>
        <span className="figure">Cost</span>
      </div>
      <LongList label="Calls" items={spans} rowHeight={31} keyOf={({ key }) => key}>
        {(span) => {
          const { kind, name, scope, start, end, failed, usage, input } = span;
          const depth = (scope ? scope.split('/').length : 0) - Number(kind === 'subrun');
          const detail = input ? jsonLine(input) : span.text;
          return (
            <div className="span" data-kind={kind}>
              <span className="span-name" title={detail} style={{ paddingLeft: 12 * Math.min(depth, 5) }}>
                <small>{KINDS[kind]}</small> {name} <em className={failed ? 'bad' : 'wary'}>{remarkOn(span)}</em>{' '}
                {detail && <code>{detail.slice(0, 300)}</code>}
              </span>
              <span className="track">
                <i
                  data-kind={failed ? 'failed' : kind}
                  style={{ left: share(start - origin), width: share((end ?? lastAt) - start) }}
                />
              </span>
              <span className="figure">
                {end !== undefined
                  ? duration(Math.max(0, end - start))
                  : kind === 'wait'
                    ? 'waiting'
                    : live
                      ? 'running'
                      : 'no end'}
              </span>
              <span className="figure">{usage && tokens(usage.totalTokens, usage.estimated)}</span>
              <span className="figure">
                {!!usage?.totalTokens &&
                  (usage.cost === undefined ? 'no price' : cost(usage.cost, false, usage.estimated))}
              </span>
            </div>
          );
        }}
      </LongList>
    </div>
  );
}
