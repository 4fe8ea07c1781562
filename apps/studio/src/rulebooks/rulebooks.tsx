import { useMutation, useQuery } from '@tanstack/react-query';
import { BookOpen, Lock, LockOpen, Pencil, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { call } from '../api/client';
import { refresh } from '../api/queries';
import type { AgentInfo, RulebookResponse } from '../api/types';
import { moment } from '../parts/format';
import { Awaiting, Empty, Problem } from '../parts/states';
import { AgentPicker } from '../shell/agent-picker';
import { paths } from '../shell/paths';
import { Editor } from './editor';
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

function Book({ agent, book: { versions, version, locked, text }, number, onWritten }: Props) {
  const [editing, setEditing] = useState(false);
  const params = { agent: agent.id };
  const shown = versions.find((each) => each.version === number);
  const change = useMutation({
    mutationFn: (request: () => Promise<unknown>) => request(),
    onSettled: () => refresh('rulebook'),
  });
  const write = (request: () => Promise<unknown>) =>
    change.mutate(request, {
      onSuccess() {
        setEditing(false);
        onWritten();
      },
    });
  const frozen = locked || change.isPending;
  const rollBack = (version: number) =>
    write(() => call('POST /brain-memory/:agent/rulebook/rollback', { params, body: { version } }));
  const save = (text: string) => write(() => call('PUT /brain-memory/:agent/rulebook', { params, body: { text } }));
  const toggleLock = () =>
    change.mutate(() => call('POST /brain-memory/:agent/rulebook/lock', { params, body: { locked: !locked } }));

  return (
    <>
      <header className="page-head">
        <h1>{editing ? 'New version' : shown ? `Version ${shown.version}` : 'Rulebook'}</h1>
        <div className="actions">
          {!editing &&
            (shown && shown.version !== version ? (
              <button type="button" disabled={frozen} onClick={() => rollBack(shown.version)}>
                <Undo2 /> Roll back to this
              </button>
            ) : (
              <button type="button" disabled={frozen} onClick={() => setEditing(true)}>
                <Pencil /> Edit
              </button>
            ))}
          <button type="button" onClick={toggleLock}>
            {locked ? <LockOpen /> : <Lock />} {locked ? 'Unlock' : 'Lock'}
          </button>
        </div>
      </header>
      <Problem error={change.error} />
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
        <Editor initial={text} busy={frozen} onSave={save} onClose={() => setEditing(false)} />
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
