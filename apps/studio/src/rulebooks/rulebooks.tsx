import { useQuery } from '@tanstack/react-query';
import { BookOpen, Lock, LockOpen, Pencil, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { call, statusOf } from '../api/client';
import { refresh } from '../api/queries';
import type { AgentInfo, RulebookResponse } from '../api/types';
import { useAction } from '../api/use-action';
import { ActionButton } from '../parts/action-button';
import { moment } from '../parts/format';
import { Awaiting, Empty, Problem } from '../parts/states';
import { useDraft } from '../parts/use-draft';
import { AgentPicker } from '../shell/agent-picker';
import { paths } from '../shell/paths';
import { Diff } from './diff';
import { type Edit, Editor } from './editor';
import { provenance, Version } from './version';

export function Rulebooks({ agent, agents }: { agent: AgentInfo; agents: AgentInfo[] }) {
  const book = useQuery({
    queryKey: ['rulebook', agent.id],
    queryFn: () => call('GET /brain-memory/:agent/rulebook', { params: { agent: agent.id } }),
    refetchInterval: 5000,
  });
  const [picked, pick] = useState<{ agent: string; version: number }>();
  const shown = picked?.agent === agent.id ? picked.version : book.data?.version;
  return (
    <div className="split">
      <aside>
        <div className="side-head">
          <AgentPicker agents={agents} current={agent.id} pathOf={paths.rulebook} />
        </div>
        <nav className="side-list" aria-label="History">
          {book.data?.versions.toReversed().map((each) => (
            <button
              key={each.version}
              type="button"
              aria-current={each.version === shown}
              onClick={() => pick({ agent: agent.id, version: each.version })}
            >
              <b>
                Version {each.version} {each.version === book.data.version && <span className="tag">current</span>}
              </b>
              <small>
                {provenance(each)} · {moment(each.at)}
              </small>
            </button>
          ))}
        </nav>
      </aside>
      <div className="page">
        {book.data ? (
          <Book key={agent.id} agent={agent} book={book.data} number={shown} onWritten={() => pick(undefined)} />
        ) : (
          <Awaiting query={book} />
        )}
      </div>
    </div>
  );
}

interface Props {
  agent: AgentInfo;
  book: RulebookResponse;
  number?: number;
  onWritten(): void;
}

function Book({ agent, book, number, onWritten }: Props) {
  const { versions, version, locked, text } = book;
  const [editing, setEdit] = useDraft<Edit>(`rulebook ${agent.id}`);
  const params = { agent: agent.id };
  const shown = versions.find((each) => each.version === number);
  const change = useAction(
    (request: () => Promise<unknown>) => request().finally(() => refresh('rulebook')),
    `${version} ${locked}`,
  );
  const frozen = locked || change.isPending;
  // The latest version when the reader chose one to roll back to. A later one holds rules that they have not seen.
  const [seen, setSeen] = useState({ number, version });
  if (seen.number !== number) setSeen({ number, version });
  const unseen = !editing && number !== version && seen.version !== version;
  const rollBack = (to: number) => {
    const body = { version: to, base_version: seen.version };
    change.mutate(() => call('POST /brain-memory/:agent/rulebook/rollback', { params, body }).then(onWritten));
  };
  const save = ({ text, base }: Edit) =>
    change.mutate(async () => {
      await call('PUT /brain-memory/:agent/rulebook', { params, body: { text, base_version: base } });
      setEdit(undefined);
      onWritten();
    });
  const toggleLock = () =>
    change.mutate(() => call('POST /brain-memory/:agent/rulebook/lock', { params, body: { locked: !locked } }));

  return (
    <>
      <header className="page-head">
        <h1>{editing ? 'New version' : shown ? `Version ${shown.version}` : 'Rulebook'}</h1>
        <div className="actions">
          {!editing &&
            (shown && shown.version !== version ? (
              <ActionButton key={shown.version} disabled={frozen || unseen} onClick={() => rollBack(shown.version)}>
                <Undo2 /> Roll back to this
              </ActionButton>
            ) : (
              <ActionButton key="edit" disabled={frozen} onClick={() => setEdit({ text, base: version })}>
                <Pencil /> Edit
              </ActionButton>
            ))}
          <ActionButton disabled={change.isPending} onClick={toggleLock}>
            {locked ? <LockOpen /> : <Lock />} {locked ? 'Unlock' : 'Lock'}
          </ActionButton>
        </div>
      </header>
      {/* A conflict is shown in full, here or by the editor. */}
      <Problem error={statusOf(change.error) === 409 ? undefined : change.error} />
      {unseen && (
        <section className="conflict" aria-label="Conflict">
          <p role="alert" className="wary">
            Version {version} was written meanwhile. Rolling back would also undo these changes.
          </p>
          <Diff before={versions.find((each) => each.version === seen.version)?.text ?? ''} after={text} />
          <div className="actions">
            <ActionButton onClick={() => setSeen({ number, version })}>I have read them</ActionButton>
          </div>
        </section>
      )}
      {locked && (
        <p className="caveat" role="status">
          <Lock className="wary" /> Locked: no run, edit or rollback can change these rules.
        </p>
      )}
      {!agent.rulebook && (
        <p className="wary">
          This agent does not read its rulebook. Set <code>brain_memory.procedural.enabled</code> in {agent.file}.
        </p>
      )}
      {editing ? (
        <Editor edit={editing} book={book} busy={frozen} onChange={setEdit} onSave={() => save(editing)} />
      ) : shown ? (
        <Version key={shown.version} shown={shown} versions={versions} />
      ) : (
        <Empty icon={BookOpen} title="No rules yet">
          <p>
            Write the first with Edit, or set <code>auto_update</code> and the agent learns them from its runs.
          </p>
        </Empty>
      )}
    </>
  );
}
