import { type JournalHeader, textOf } from '@mull/core';
import { GitFork } from 'lucide-react';
import { useLocation } from 'wouter';
import { call as request } from '../api/client';
import { useAgents } from '../api/queries';
import type { ForkRequest } from '../api/types';
import { useAction } from '../api/use-action';
import { ActionButton } from '../parts/action-button';
import { Problem } from '../parts/states';
import { useDraft } from '../parts/use-draft';
import { paths } from '../shell/paths';
import type { Call } from './calls';

type Changes = Omit<ForkRequest, 'at'>;

function isJson(text = ''): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

export function ForkForm({ call, header }: { call: Call; header: JournalHeader }) {
  const { runId: id } = header;
  const [draft, setDraft] = useDraft<Changes>(`fork ${id} ${call.at}`);
  const [, navigate] = useLocation();
  const models = [...new Set(useAgents().data?.agents.map(({ model }) => model))];
  const was: Changes = {
    instructions: header.instructions ?? '',
    task: textOf(header.task),
    text: call.whole ?? textOf(call.content ?? []),
    model: '',
  };
  const changes: Changes = Object.fromEntries(
    Object.entries(draft ?? {}).filter(([name, value]) => value !== was[name as keyof Changes]),
  );
  const fork = useAction(async () => {
    const { run_id } = await request('POST /runs/:id/fork', { params: { id }, body: { at: call.at, ...changes } });
    setDraft(undefined);
    navigate(paths.run(run_id));
  }, draft);

  if (!draft) {
    return (
      <button type="button" className="fork-button" onClick={() => setDraft({})}>
        <GitFork /> Fork from here
      </button>
    );
  }
  const bind = (name: Exclude<keyof Changes, 'earlier'>) => ({
    value: draft[name] ?? was[name],
    onChange: ({ target }: { target: { value: string } }) => setDraft({ ...draft, [name]: target.value }),
  });
  const outcome = call.kind === 'model' ? 'reply' : 'result';
  return (
    <fieldset className="form" aria-label="Fork">
      <label>
        Instructions <textarea {...bind('instructions')} />
      </label>
      {header.history.length > 0 && (
        <details>
          <summary>Earlier messages</summary>
          {header.history.map(({ role, content }, at) => {
            const text = textOf(content);
            const edit = (edited: string) => ({ ...draft.earlier, [at]: edited });
            return (
              text && (
                <label key={at}>
                  {at + 1}. {role}
                  <textarea
                    value={draft.earlier?.[at] ?? text}
                    onChange={({ target }) => setDraft({ ...draft, earlier: edit(target.value) })}
                  />
                </label>
              )
            );
          })}
        </details>
      )}
      <label>
        The user's message <textarea {...bind('task')} />
      </label>
      {call.content && (
        <label>
          This call's {outcome} <textarea {...bind('text')} />
        </label>
      )}
      {changes.text !== undefined && call.kind === 'tool' && isJson(was.text) && !isJson(changes.text) && (
        <p className="wary" role="status">
          The result was JSON, and yours is not. A flow or a program will get it as plain text.
        </p>
      )}
      <label>
        Model
        <select {...bind('model')}>
          <option value="">The same</option>
          {models.map((model) => (
            <option key={model}>{model}</option>
          ))}
        </select>
      </label>
      <small>
        Earlier steps come from the record.{' '}
        {changes.text === undefined ? 'This call is made again' : `Your ${outcome} stands in for this call's`}, and the
        rest is live. A tool that may change something asks first.
      </small>
      <div className="actions">
        <ActionButton className="primary" disabled={fork.isPending} onClick={fork.mutate}>
          Run the fork
        </ActionButton>
        <ActionButton onClick={() => setDraft(undefined)}>Discard</ActionButton>
      </div>
      <Problem error={fork.error} />
    </fieldset>
  );
}
