import { ChevronRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import { duration, plural } from '../parts/format';
import { Plain } from '../parts/plain';
import { StateIcon } from '../parts/status';
import { graphsOf } from '../picture/graph';
import { Pictures } from '../picture/picture';
import { Steps } from '../run/steps';
import type { Story } from '../run/story';

function headline({ spans, answer, result }: Story, running: boolean, waiting: boolean): string {
  if (waiting) return 'Waiting for you';
  if (!running) return result ? `Thought for ${duration(result.trace.durationMs)}` : 'Thinking stopped';
  const tool = spans.findLast(({ kind, end }) => kind === 'tool' && end === undefined);
  return tool ? `Calling ${tool.name}` : answer ? 'Answering' : 'Thinking';
}

/** Open while the run works, and folded once it has answered, unless the reader has chosen. */
export function Thinking({ story, running, waiting }: { story: Story; running: boolean; waiting: boolean }) {
  const [chosen, choose] = useState<boolean>();
  // A plan's card lists its steps itself.
  const reviewed = story.spans.some(({ asked }) => asked?.plan);
  const open = chosen ?? (!reviewed && (running || waiting));
  // The answer stands just below.
  const rows = useMemo(
    () => story.rows.filter(({ step }) => step?.type !== 'answer' || step.scope || step.node),
    [story],
  );
  const graphs = useMemo(() => (open ? graphsOf(rows, running) : []), [rows, running, open]);
  if (!running && !rows.length && !story.thinking) return null;

  return (
    <section className="thinking" aria-label="Thinking">
      <button type="button" className="disclosure" aria-expanded={open} onClick={() => choose(!open)}>
        <ChevronRight className="chevron" />
        <b>{headline(story, running, waiting)}</b>
        {rows.length > 0 && <span>{plural(rows.length, 'step')}</span>}
        {running && !waiting && <StateIcon state="running" />}
      </button>
      {open && (rows.length > 0 || story.thinking) && (
        <div className="thinking-body">
          {story.thinking && <Plain className="musing verbatim" text={story.thinking} />}
          <Pictures graphs={graphs} />
          <Steps rows={rows} live={running} />
        </div>
      )}
    </section>
  );
}
