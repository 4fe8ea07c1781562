import { useState } from 'react';
import { useLocation } from 'wouter';
import { refresh } from '../api/queries';
import type { AgentsResponse, LearningRequest } from '../api/types';
import { useAction } from '../api/use-action';
import { ActionButton } from '../parts/action-button';
import { Problem } from '../parts/states';
import { useDraft } from '../parts/use-draft';
import { paths } from '../shell/paths';
import { CONTROLS, inFormTerms } from './form-terms';

/** In base64, this fills the 2 MB that a request may have. */
const MAX_MEGABYTES = 1.5;

/** As bytes, since the server knows the encodings that spreadsheets save in. */
async function upload(file: File): Promise<LearningRequest['file']> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Error(`${file.name} is over the studio's limit of ${MAX_MEGABYTES} MB: use mull compare or mull learn.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

interface Props extends Pick<AgentsResponse, 'agents' | 'strategies'> {
  kind: 'comparison' | 'learning';
  /** Says what the strategies are for. */
  legend: string;
  note: string;
  start(request: LearningRequest): Promise<{ id: string }>;
}

export function StartForm({ agents, strategies, kind, legend, note, start: begin }: Props) {
  const [, navigate] = useLocation();
  const [draft, setDraft] = useDraft<Partial<Omit<LearningRequest, 'file'>>>(kind);
  const [file, setFile] = useState<File>();
  const agent = agents.find(({ id }) => id === draft?.agent_id) ?? agents[0];
  const learning = kind === 'learning';
  // Learning always tries the agent's own strategy.
  const own = agent && !learning ? [agent.strategy] : [];
  const offered = learning
    ? strategies.filter((name) => name !== agent?.strategy)
    : [...new Set([...own, ...strategies])];
  const chosen = draft?.strategies ?? own;
  const toggle = (name: string) => (chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name]);
  const bind = (name: 'score' | keyof typeof CONTROLS) => ({
    value: draft?.[name] ?? '',
    onChange: ({ target }: { target: { value: string } }) => setDraft({ ...draft, [name]: target.value || undefined }),
  });
  const start = useAction(
    async (tasks: File) => {
      const { id } = await begin({
        ...draft,
        agent_id: agent?.id ?? '',
        strategies: chosen,
        file: await upload(tasks),
      });
      void refresh('evaluations');
      navigate(paths[kind](id));
    },
    JSON.stringify([draft, file?.name, file?.lastModified]),
  );
  return (
    <div className="form">
      <label>
        Agent
        <select
          value={agent?.id}
          onChange={({ target }) => setDraft({ ...draft, strategies: undefined, agent_id: target.value })}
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
      <div className="side-by-side">
        <label>
          {CONTROLS.input} <input placeholder="found by its name" {...bind('input')} />
        </label>
        <label>
          {CONTROLS.expected} <input placeholder="found by its name" {...bind('expected')} />
        </label>
        <label>
          {CONTROLS.decimal}
          <select {...bind('decimal')}>
            <option value="">as the file shows</option>
            <option value=".">a point, as in 1.5</option>
            <option value=",">a comma, as in 1,5</option>
          </select>
        </label>
      </div>
      <fieldset className="choices">
        <legend>{legend}</legend>
        {offered.map((name) => (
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
        <select {...bind('score')}>
          <option value="">numeric for numbers, else exact</option>
          <option>exact</option>
          <option>numeric</option>
          <option>contains</option>
        </select>
      </label>
      {learning && (
        <label>
          The most model calls in all
          <input
            type="number"
            min={1}
            placeholder="300"
            value={draft?.max_calls ?? ''}
            onChange={({ target }) => setDraft({ ...draft, max_calls: Math.floor(target.valueAsNumber) || undefined })}
          />
        </label>
      )}
      <small>{note}</small>
      <div className="actions">
        <ActionButton
          className="primary"
          disabled={!file || !(learning || chosen.length) || start.isPending}
          onClick={() => file && start.mutate(file)}
        >
          Start
        </ActionButton>
      </div>
      <Problem error={start.error && { message: inFormTerms(start.error.message) }} />
    </div>
  );
}
