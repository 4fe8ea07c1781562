import { type JournalEntry, type JournalHeader, textOf } from '@mull/core';
import { MessagesSquare } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { cost, count, duration, jsonLine } from '../parts/format';
import { JsonText } from '../parts/json-text';
import { LongList } from '../parts/long-list';
import { Empty, Problem } from '../parts/states';
import { outcomeOf } from '../run/outcome';
import type { Span } from '../run/spans';
import { type Call, callsIn, withUnfinished } from './calls';
import { Parts } from './parts';
import { Block, Request } from './request';

interface Props {
  journal: readonly JournalEntry[];
  spans: readonly Span[];
  live: boolean;
  /** The way to fork at a call. An export has none. */
  forkAt?(call: Call, header: JournalHeader): ReactNode;
}

const titleOf = ({ kind, ordinal, name }: Call) =>
  kind === 'model' ? `Model call${ordinal === undefined ? '' : ` ${ordinal + 1}`}` : `Tool ${name}`;

function whyUnfinished(span: Span, live: boolean): string {
  if (span.end !== undefined) return span.kind === 'model' ? 'cancelled' : outcomeOf(span);
  if (span.asked) return 'no result yet';
  return live ? 'running' : 'no result';
}

function gistOf({ error, input, content = [] }: Call): string {
  const called = content.flatMap((part) => (part.type === 'call' ? `→ ${part.name}` : []));
  return (error ?? (input ? jsonLine(input) : [...called, textOf(content)].join(' '))).slice(0, 120);
}

/** Every call of a run, and the chosen one in full. */
export function CallList({ journal, spans, live, forkAt }: Props) {
  const recorded = useMemo(() => callsIn(journal), [journal]);
  const calls = useMemo(() => withUnfinished(recorded, journal, spans), [recorded, journal, spans]);
  const [picked, pick] = useState<number>();
  const title = useRef<HTMLHeadingElement>(null);
  // On a phone the call stands under the list, and may be out of sight.
  useEffect(() => void (picked && title.current?.scrollIntoView({ block: 'nearest' })), [picked]);
  const header = journal[0] as JournalHeader;
  const call = calls.find(({ at }) => at === picked) ?? calls[0];
  if (!call) return <Empty icon={MessagesSquare} title="No calls" />;
  const span = call.unfinished ?? spans.find(({ ordinal }) => ordinal !== undefined && ordinal === call.ordinal);
  return (
    <div className="inspector">
      <nav aria-label="Calls to open">
        <LongList label="Calls" items={calls} rowHeight={52} keyOf={({ at }) => `${at}`}>
          {(each) => (
            <button type="button" aria-current={each === call} onClick={() => pick(each.at)}>
              <b className={each.error && 'bad'}>
                {titleOf(each)} {each.scope && <small>{each.scope}</small>}
              </b>
              <small>
                {each.unfinished && <em className="wary">{whyUnfinished(each.unfinished, live)} </em>}
                {gistOf(each)}
              </small>
            </button>
          )}
        </LongList>
      </nav>
      <section key={call.at} className="call" aria-label={titleOf(call)}>
        <h2 ref={title}>{titleOf(call)}</h2>
        <Facts call={call} span={span} />
        {!call.unfinished && forkAt?.(call, header)}
        {call.kind === 'tool' ? (
          <Block title="Arguments">
            <p className="verbatim mono">
              <JsonText value={call.input ?? {}} line />
            </p>
          </Block>
        ) : (
          <Request call={call} compacted={!!span?.compacted} />
        )}
        <Returned call={call} />
        <Problem error={call.error ? { message: call.error } : undefined} />
      </section>
    </div>
  );
}

function Returned({ call: { kind, content, whole, clipped, edited } }: { call: Call }) {
  if (!content) return null;
  const shown = <Parts parts={content} />;
  return (
    <Block title={kind === 'model' ? 'Reply' : 'Result'} tag={edited && 'edited'}>
      {clipped && <p className="caveat">It was too long to keep whole. This is what the model was shown.</p>}
      {whole ? (
        <>
          <details>
            <summary>A model is shown only its start and its end</summary>
            {shown}
          </details>
          <Parts parts={[{ type: 'text', text: whole }]} />
        </>
      ) : (
        shown
      )}
    </Block>
  );
}

function Facts({ call: { kind, name, usage, ms, unfinished }, span }: { call: Call; span: Span | undefined }) {
  const { inputTokens = 0, outputTokens = 0, cachedTokens, thinkingTokens, estimated } = usage ?? {};
  const facts = [
    kind === 'model' && name,
    span?.retry && 'a retry',
    span?.recorded && 'from the record',
    usage &&
      `${estimated ? '≈ ' : ''}${count(inputTokens)} tokens in${cachedTokens ? ` (${count(cachedTokens)} cached)` : ''}`,
    usage && `${count(outputTokens)} out${thinkingTokens ? ` (${count(thinkingTokens)} thinking)` : ''}`,
    usage?.cost !== undefined && cost(usage.cost, false, estimated),
    !(unfinished && span?.end === undefined) &&
      duration(span?.end === undefined ? ms : Math.max(0, span.end - span.start)),
  ];
  return <p className="facts">{facts.filter(Boolean).join(' · ')}</p>;
}
