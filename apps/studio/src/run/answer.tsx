import type { RunStatus } from '../api/types';
import { CopyButton } from '../parts/copy-button';
import { json } from '../parts/format';
import { Markdown } from '../parts/markdown';
import { Plain } from '../parts/plain';
import { Problem } from '../parts/states';
import { StateIcon } from '../parts/status';
import type { Story } from './story';

function caveat(status: RunStatus, { result, cutShort }: Story): string | undefined {
  if (cutShort) return `Cut short: the run ${result?.status === 'failed' ? 'failed' : 'was cancelled'} here.`;
  if (status === 'cancelled') return 'Cancelled before it had an answer.';
  if (status === 'interrupted') return 'Interrupted: the process that ran it stopped.';
  if (result?.status !== 'limited') return undefined;
  return `Stopped early (${result.reason}), ${result.answer ? 'so this is its best answer so far' : 'with no answer'}.`;
}

/** The answer, or as much of it as came, and why there is no more. */
export function Answer({ story, status }: { story: Story; status: RunStatus }) {
  const { result } = story;
  const answer = story.answer || story.cutShort;
  // A run that has been resumed ends in its old result until its next event comes.
  const stopped = status !== 'running';
  const text = stopped && caveat(status, story);
  return (
    <>
      {answer && (
        <section className="answer" aria-label="Answer" aria-live="polite" aria-busy={status === 'running'}>
          {result?.output === undefined ? <Markdown text={answer} /> : <pre>{json(result.output)}</pre>}
          {status !== 'running' && <CopyButton text={answer} what="the answer" />}
        </section>
      )}
      {text && (
        <p className="caveat">
          <StateIcon state={status} /> {text}
        </p>
      )}
      {stopped && <Problem error={result?.error} />}
    </>
  );
}

/** What the user said while the run worked. */
export function Steering({ story: { steering, result } }: { story: Story }) {
  const unread = result?.unread ?? [];
  const read = steering.filter((text) => !unread.includes(text));
  return [...read, ...unread].map((text, at) => (
    <div key={at} className="said">
      <Plain text={text} />
      <small>{at < read.length ? 'Sent while it worked' : 'Too late for this answer: send it again'}</small>
    </div>
  ));
}
