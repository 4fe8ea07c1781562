import type { ModelRequest } from '@mull/core';
import { type ReactNode, useMemo, useState } from 'react';
import { CopyButton } from '../parts/copy-button';
import { json, jsonLine, plural, visible } from '../parts/format';
import { type Call, changeIn } from './calls';
import { Parts } from './parts';

export function Block({ title, tag, children }: { title: string; tag?: string | false; children: ReactNode }) {
  return (
    <section className="block" aria-label={title}>
      <h3>
        {title} {tag && <span className="tag">{tag}</span>}
      </h3>
      <div>{children}</div>
    </section>
  );
}

/** What a model was sent. It shows what is new since the call before, until all is asked for. */
export function Request({ call, compacted }: { call: Call; compacted: boolean }) {
  const request = useMemo(() => call.recorded?.request, [call]);
  if (request) return <Sent request={request} call={call} compacted={compacted} />;
  if (call.unfinished) return <p className="caveat">A request is recorded with its reply, and this call has none.</p>;
  return <p className="caveat">The record does not hold what was sent.</p>;
}

function Sent({ request, call, compacted }: { request: ModelRequest; call: Call; compacted: boolean }) {
  const { instructions, tools, messages: _, output, ...settings } = request;
  const { previous, messages, dropped } = useMemo(() => changeIn(request, call.earlier), [request, call]);
  const [all, setAll] = useState(false);
  const differs = (key: keyof ModelRequest) => JSON.stringify(previous?.[key]) !== JSON.stringify(request[key]);
  const shows = (key: keyof ModelRequest) => all || !previous || differs(key);
  const tagOf = (key: keyof ModelRequest) => previous && differs(key) && 'changed';
  const same = messages.filter(({ state }) => state === 'same').length;
  const unchanged = [
    instructions && !differs('instructions') && 'the instructions',
    tools.length > 0 && !differs('tools') && plural(tools.length, 'tool'),
    same > 0 && plural(same, 'message'),
  ].filter(Boolean);
  const tags = { same: undefined, new: previous && 'new', rewritten: compacted ? 'compacted' : 'changed' };
  return (
    <>
      <div className="facts">
        {previous && (
          <label>
            <input type="checkbox" checked={all} onChange={() => setAll(!all)} /> Show all
          </label>
        )}
        {previous && unchanged.length > 0 && <span>As in the call before: {unchanged.join(', ')}</span>}
        <CopyButton text={JSON.stringify(request, null, 2)} what="the request" />
      </div>
      {compacted && <p className="wary">Compaction shortened or left out {plural(dropped, 'earlier message')}.</p>}
      {shows('instructions') && (
        <Block title="Instructions" tag={tagOf('instructions')}>
          {instructions ? <p className="verbatim">{visible(instructions)}</p> : <p className="quiet">None</p>}
        </Block>
      )}
      {shows('tools') && (tools.length > 0 || tagOf('tools')) && (
        <Block title="Tools" tag={tagOf('tools')}>
          {!tools.length && <p className="quiet">None</p>}
          {tools.map(({ name, description, input }) => (
            <details key={name}>
              <summary>
                <code>{name}</code> {description}
              </summary>
              <pre>{json(input)}</pre>
            </details>
          ))}
        </Block>
      )}
      {messages
        .filter(({ state }) => all || state !== 'same')
        .map(({ message, number, state }) => (
          <Block key={number} title={`${number}. ${message.role}`} tag={tags[state]}>
            <Parts parts={message.content} />
          </Block>
        ))}
      <Block title="Settings">
        <p className="mono">{jsonLine({ ...settings, output })}</p>
      </Block>
    </>
  );
}
