import type { RunStatus } from '../api/types';
import { json } from '../parts/format';
import { Markdown } from '../parts/markdown';
import { Problem } from '../parts/states';
import { StateIcon } from '../parts/status';
import type { Story } from './story';

function caveat(status: RunStatus, { result }: Story): string | undefined {
  if (status === 'cancelled') return 'Cancelled before it had an answer.';
  if (status === 'interrupted') return 'Interrupted: the process that ran it stopped.';
  if (result?.status !== 'limited') return undefined;
  return `Stopped early (${result.reason}), ${result.answer ? 'so this is its best answer so far' : 'with no answer'}.`;
}

/** The answer, or why there is none. */
export function Answer({ story, status }: { story: Story; status: RunStatus }) {
  const { answer, result } = story;
  const text = caveat(status, story);
  return (
    <>
      {answer && (
        <section className="answer" aria-label="Answer" aria-live="polite" aria-busy={status === 'running'}>
          {result?.output === undefined ? <Markdown text={answer} /> : <pre>{json(result.output)}</pre>}
        </section>
      )}
      {text && (
        <p className="caveat">
          <StateIcon state={status} /> {text}
        </p>
      )}
      <Problem error={result?.error} />
    </>
  );
}
