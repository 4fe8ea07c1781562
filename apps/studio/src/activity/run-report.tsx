import { Footprints } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { RunSummary } from '../api/types';
import { cost, count, duration, moment, score } from '../parts/format';
import { Empty } from '../parts/states';
import { Status } from '../parts/status';
import { Tabs } from '../parts/tabs';
import { graphsOf } from '../picture/graph';
import { Pictures } from '../picture/picture';
import { Answer } from '../run/answer';
import { Notices } from '../run/notices';
import { Steps } from '../run/steps';
import type { Story } from '../run/story';
import { Timeline } from './timeline';

interface Props {
  run: RunSummary;
  story: Story;
  live: boolean;
  audit: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One run, from the server or from a file. */
export function RunReport({ run, story, live, audit, actions, children }: Props) {
  const { rows, spans } = story;
  const graphs = useMemo(() => graphsOf(rows, live), [rows, live]);
  const steps = rows.length ? (
    <Steps rows={rows} live={live} />
  ) : (
    <Empty icon={Footprints} title={live ? 'No steps yet' : 'No steps'} />
  );
  return (
    <>
      <header className="page-head">
        <h1 className="query">{story.query ?? run.query}</h1>
        {actions}
      </header>
      <Figures run={run} story={story} />
      <Notices notices={story.notices} />
      <Answer story={story} status={run.status} />
      {children}
      <Tabs
        label="Views of the run"
        tabs={[
          ...(graphs.length ? [{ name: 'Picture', panel: <Pictures graphs={graphs} /> }] : []),
          { name: 'Steps', count: rows.length, panel: steps },
          { name: 'Timeline', count: spans.length, panel: <Timeline story={story} live={live} /> },
          { name: 'Audit log', count: spans.filter(({ kind }) => kind === 'tool').length, panel: audit },
        ]}
      />
    </>
  );
}

function Figures({ run, story: { result, spans } }: Pick<Props, 'run' | 'story'>) {
  const { confidence, confidenceBasis } = result?.trace ?? {};
  const figures = {
    Status: <Status state={run.status} />,
    Agent: run.agent,
    Strategy: run.strategy,
    'Model calls': count(result?.usage.modelCalls ?? spans.filter(({ kind }) => kind === 'model').length),
    Tokens: `${result?.usage.estimated ? '≈ ' : ''}${count(run.tokens)}`,
    Cost: run.cost !== undefined && cost(run.cost),
    Time: duration(run.durationMs),
    Confidence: typeof confidence === 'number' && <abbr title={confidenceBasis ?? undefined}>{score(confidence)}</abbr>,
    Started: moment(run.startedAt),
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
