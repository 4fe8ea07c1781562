import type { JournalEntry, JournalHeader } from '@mull/core';
import { Footprints } from 'lucide-react';
import { type ComponentProps, type ReactNode, useMemo } from 'react';
import type { RunSummary } from '../api/types';
import { CallList } from '../inspect/call-list';
import { Examples } from '../learn/examples';
import { directionOf } from '../parts/direction';
import { cost, count, duration, evidenceIn, moment, tokens } from '../parts/format';
import { Awaiting, Empty } from '../parts/states';
import { Status } from '../parts/status';
import { Tabs } from '../parts/tabs';
import { graphsOf } from '../picture/graph';
import { Pictures } from '../picture/picture';
import { Plans } from '../review/plans';
import { Answer, Steering } from '../run/answer';
import { originOf, startOf } from '../run/fork-origin';
import { Notices } from '../run/notices';
import { spentBy } from '../run/spans';
import { Steps } from '../run/steps';
import type { Story } from '../run/story';
import { Timeline } from './timeline';

interface Props extends Pick<ComponentProps<typeof CallList>, 'forkAt'> {
  run: RunSummary;
  story: Story;
  journal: { data?: readonly JournalEntry[] } & ComponentProps<typeof Awaiting>['query'];
  live: boolean;
  /** For a fork, which has its answer there. */
  sideBySide?: ReactNode;
  audit: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One run, from the server or from a file. */
export function RunReport({ run, story, journal, live, audit, actions, sideBySide, forkAt, children }: Props) {
  const { rows, spans } = story;
  const graphs = useMemo(() => graphsOf(rows, live), [rows, live]);
  const steps = rows.length ? (
    <Steps rows={rows} live={live} />
  ) : (
    <Empty icon={Footprints} title={live ? 'No steps yet' : 'No steps'} />
  );
  const calls = journal.data ? (
    <CallList journal={journal.data} spans={spans} live={live} forkAt={forkAt} />
  ) : (
    <Awaiting query={journal} />
  );
  const { examples = [] } = (journal.data?.[0] as JournalHeader | undefined) ?? {};
  const given = (
    <>
      <p className="facts">The run was given these, as the nearest to its task. The nearest of all comes first.</p>
      <Examples examples={examples.toReversed()} />
    </>
  );
  return (
    <>
      <header className="page-head">
        <h1 className="query" dir={directionOf(run.query)}>
          {story.query ?? run.query}
        </h1>
        {actions}
      </header>
      <Figures run={run} story={story} />
      <Notices notices={story.notices} />
      <Steering story={story} />
      <Plans story={story} />
      {!sideBySide && <Answer story={story} status={run.status} />}
      {children}
      <Tabs
        label="Views of the run"
        tabs={[
          ...(sideBySide ? [{ name: 'Side by side', panel: sideBySide }] : []),
          ...(graphs.length ? [{ name: 'Picture', panel: <Pictures graphs={graphs} /> }] : []),
          { name: 'Steps', count: rows.length, panel: steps },
          { name: 'Requests', count: spans.filter(({ kind }) => kind === 'model').length, panel: calls },
          ...(examples.length ? [{ name: 'Examples', count: examples.length, panel: given }] : []),
          { name: 'Timeline', panel: <Timeline story={story} journal={journal.data} live={live} /> },
          { name: 'Audit log', count: spans.filter(({ kind }) => kind === 'tool').length, panel: audit },
        ]}
      />
    </>
  );
}

function Figures({ run, story: { result, spans } }: Pick<Props, 'run' | 'story'>) {
  const recorded = spentBy(spans.filter((span) => span.recorded)).tokens;
  const figures = {
    Status: <Status state={run.status} />,
    Agent: run.agent,
    Strategy: run.strategy,
    'Model calls': count(
      spans.reduce((sum, { kind, usage }) => sum + (usage?.modelCalls ?? Number(kind === 'model')), 0),
    ),
    Tokens: `${tokens(run.tokens, run.estimated)}${recorded ? ` (${count(recorded)} from the record)` : ''}`,
    Cost: run.cost !== undefined && cost(run.cost, run.costPartial, run.estimated),
    Time: duration(run.durationMs),
    Evidence: evidenceIn(result),
    [originOf(run) ? 'Forked' : 'Started']: moment(startOf(run)),
  };
  return (
    <dl className="figures">
      {Object.entries(figures)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
