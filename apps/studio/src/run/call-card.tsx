import { MessageCircleQuestion, ShieldQuestion } from 'lucide-react';
import { useRef, useState } from 'react';
import { call } from '../api/client';
import type { ConfirmRequest } from '../api/types';
import { useAction } from '../api/use-action';
import { ActionButton } from '../parts/action-button';
import { JsonText } from '../parts/json-text';
import { Plain } from '../parts/plain';
import { Problem } from '../parts/states';
import { Status } from '../parts/status';
import { useDraft } from '../parts/use-draft';
import { editable, readArguments } from './arguments';
import type { Asked } from './use-asked';
import type { LiveRun } from './use-live-run';

interface Props {
  asked: Asked;
  live: LiveRun;
}

/** The answer to a call, kept as it is typed, and the request that gives it. */
function useAnswer<Draft>({ asked, live }: Props) {
  const ref = useRef<HTMLElement>(null);
  const [draft, setDraft] = useDraft<Draft>(`call ${live.id} ${asked.id}`);
  const waiting = asked.state === 'waiting';
  const action = useAction(async (request: () => Promise<unknown>) => {
    // The button is about to go. The focus must neither be lost, nor pass to another call's button.
    ref.current?.focus({ preventScroll: true });
    await live.act(request);
    setDraft(undefined);
  }, waiting);
  return { ref, draft, setDraft, waiting, action };
}

/** A call that needs approval. Once decided it keeps its size, so that nothing slides under the pointer. */
export function ApprovalCard(props: Props) {
  const { id, name, input, why, state, reason } = props.asked;
  const { ref, draft = {}, setDraft, waiting, action } = useAnswer<{ input?: string; reason?: string }>(props);
  // The server records an edit once its call has begun.
  const [sent, setSent] = useState<ConfirmRequest['input']>();
  const edit = props.asked.edit ?? (/^(checking|queued|running)$/.test(state) ? sent : undefined);
  const decide = (decision: () => Pick<ConfirmRequest, 'approved' | 'input' | 'reason'>) =>
    action.mutate(async () => {
      const body = { call_id: id, run_id: props.live.id, ...decision() };
      await call('POST /chat/confirm', { body });
      setSent(body.input);
    });
  const approve = () =>
    decide(() => ({ approved: true, input: draft.input === undefined ? undefined : readArguments(draft.input) }));
  const deny = () => decide(() => ({ approved: false, reason: draft.reason?.trim() || undefined }));
  return (
    <section
      ref={ref}
      className="approval"
      tabIndex={-1}
      aria-label={waiting ? `Approve ${name}?` : `${name}: ${state}`}
      data-waiting={waiting}
    >
      <p role={waiting ? 'alert' : undefined} className="card-head">
        <ShieldQuestion />
        <span>
          <code>{name}</code> {waiting ? 'needs' : 'needed'} your approval to run
          {why && (
            <>
              . <span className="wary">{why}</span>
            </>
          )}
        </span>
      </p>
      {waiting && draft.input !== undefined ? (
        <textarea
          aria-label="Arguments, as JSON"
          value={draft.input}
          onChange={({ target }) => setDraft({ ...draft, input: target.value })}
        />
      ) : (
        <pre>
          <JsonText value={edit ?? input} />
        </pre>
      )}
      <div className="actions" inert={!waiting}>
        <ActionButton className="primary" disabled={action.isPending} onClick={approve}>
          Approve
        </ActionButton>
        <ActionButton disabled={action.isPending} onClick={deny}>
          Deny
        </ActionButton>
        <button
          type="button"
          className="bare"
          onClick={() => setDraft({ ...draft, input: draft.input === undefined ? editable(input) : undefined })}
        >
          {draft.input === undefined ? 'Edit arguments' : 'Undo the edit'}
        </button>
        <input
          aria-label="Reason, if you deny it"
          placeholder="Reason, if you deny it"
          value={draft.reason ?? ''}
          onChange={({ target }) => setDraft({ ...draft, reason: target.value })}
        />
      </div>
      {!waiting && (
        <p className="outcome" role="status">
          <Status state={state} /> {edit && 'with edited arguments'} {reason && <Plain as="span" text={reason} />}
        </p>
      )}
      <Problem error={action.error} />
    </section>
  );
}

export const questionOf = ({ name, input }: Pick<Asked, 'name' | 'input'>) =>
  name === 'ask_user' && typeof input.question === 'string' ? input.question : undefined;

const ANSWERED: Record<string, string> = {
  done: 'answered',
  checking: 'checking',
  queued: 'checking',
  running: 'checking',
};

/** A question from the agent, or any other call whose result comes from outside. */
export function QuestionCard(props: Props) {
  const { id, name, input, state, text = '' } = props.asked;
  const { ref, draft = '', setDraft, waiting, action } = useAnswer<string>(props);
  const question = questionOf(props.asked);
  const choices = question && Array.isArray(input.choices) ? [...new Set(input.choices.map(String))] : [];
  // A result is given by resuming the run, which first has to pause.
  const busy = action.isPending || props.live.record.data?.run.status !== 'paused';
  const answer = (text: string) =>
    action.mutate(() =>
      call('POST /runs/:id/resume', { params: { id: props.live.id }, body: { results: { [id]: text } } }),
    );
  return (
    <section
      ref={ref}
      className="approval"
      tabIndex={-1}
      aria-label={question ? 'Question' : `Result of ${name}`}
      data-waiting={waiting}
    >
      <p role={waiting ? 'alert' : undefined} className="card-head">
        <MessageCircleQuestion />
        <Plain as="span" text={question ?? `${name} waits for its result`} />
      </p>
      {!question && (
        <pre>
          <JsonText value={input} />
        </pre>
      )}
      <div className="actions" inert={!waiting}>
        {choices.map((choice) => (
          <ActionButton key={choice} disabled={busy} onClick={() => answer(choice)}>
            {choice}
          </ActionButton>
        ))}
        <input
          dir="auto"
          aria-label="Your answer"
          placeholder="Your answer"
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
          onKeyDown={({ key, nativeEvent }) =>
            key === 'Enter' && !nativeEvent.isComposing && !busy && draft.trim() && answer(draft)
          }
        />
        <ActionButton className="primary" disabled={busy || !draft.trim()} onClick={() => answer(draft)}>
          Answer
        </ActionButton>
      </div>
      {!waiting && (
        <p className="outcome" role="status">
          <Status state={ANSWERED[state] ?? 'not answered'} /> {state === 'done' && <Plain as="span" text={text} />}
        </p>
      )}
      <Problem error={action.error} />
    </section>
  );
}
