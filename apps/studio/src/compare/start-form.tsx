import { useState } from 'react';
import { useLocation } from 'wouter';
import { call } from '../api/client';
import { refresh } from '../api/queries';
import type { AgentsResponse, ComparisonRequest } from '../api/types';
import { useAction } from '../api/use-action';
import { ActionButton } from '../parts/action-button';
import { Problem } from '../parts/states';
import { useDraft } from '../parts/use-draft';
import { paths } from '../shell/paths';

/** In base64, this fills the 2 MB that a request may have. */
const MAX_MEGABYTES = 1.5;

/** As bytes, since the server knows the encodings that spreadsheets save in. */
async function upload(file: File): Promise<ComparisonRequest['file']> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Error(`${file.name} is over the studio's limit of ${MAX_MEGABYTES} MB: use mull compare.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

export function StartForm({ agents, strategies }: Pick<AgentsResponse, 'agents' | 'strategies'>) {
  const [, navigate] = useLocation();
  const [draft, setDraft] = useDraft<Partial<Omit<ComparisonRequest, 'file'>>>('comparison');
  const [file, setFile] = useState<File>();
  const agent = agents.find(({ id }) => id === draft?.agent_id) ?? agents[0];
  const own = agent ? [agent.strategy] : [];
  const chosen = draft?.strategies ?? own;
  const toggle = (name: string) => (chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name]);
  const start = useAction(
    async (tasks: File) => {
      const body = { agent_id: agent?.id ?? '', strategies: chosen, score: draft?.score, file: await upload(tasks) };
      const { id } = await call('POST /comparisons', { body });
      void refresh('comparisons');
      navigate(paths.comparison(id));
    },
    JSON.stringify([draft, file?.name, file?.lastModified]),
  );
  return (
    <>
      <h1>Compare strategies</h1>
      <div className="form">
        <label>
          Agent
          <select
            value={agent?.id}
            onChange={({ target }) => setDraft({ score: draft?.score, agent_id: target.value })}
          >
            {agents.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          Tasks: JSON Lines or CSV, with a question and its answer in each row
          <input type="file" onChange={({ target }) => setFile(target.files?.[0])} />
        </label>
        <fieldset className="choices">
          <legend>Strategies, each set against one plain call</legend>
          {[...new Set([...own, ...strategies])].map((name) => (
            <label key={name}>
              <input
                type="checkbox"
                checked={chosen.includes(name)}
                onChange={() => setDraft({ ...draft, strategies: toggle(name) })}
              />
              {name}
            </label>
          ))}
        </fieldset>
        <label>
          Scoring
          <select
            value={draft?.score ?? ''}
            onChange={({ target }) =>
              setDraft({ ...draft, score: (target.value || undefined) as ComparisonRequest['score'] })
            }
          >
            <option value="">numeric for numbers, else exact</option>
            <option>exact</option>
            <option>numeric</option>
            <option>contains</option>
          </select>
        </label>
        <small>
          Each task runs for real with each strategy, tools included. A call that needs approval is refused.
        </small>
        <div className="actions">
          <ActionButton
            className="primary"
            disabled={!file || !chosen.length || start.isPending}
            onClick={() => file && start.mutate(file)}
          >
            Start
          </ActionButton>
        </div>
        <Problem error={start.error} />
      </div>
    </>
  );
}
