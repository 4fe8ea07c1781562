import type { Part } from '@mull/core';
import { jsonLine, visible } from '../parts/format';
import { JsonText } from '../parts/json-text';
import { Plain } from '../parts/plain';

/** What a message holds, as plain text and in full. */
export function Parts({ parts }: { parts: readonly Part[] }) {
  return parts.map((part, at) => <OnePart key={at} part={part} />);
}

function OnePart({ part }: { part: Part }) {
  switch (part.type) {
    case 'text':
      return <Plain text={visible(part.text)} />;
    case 'thinking':
      return (
        <p className="verbatim musing">
          <b>Thinking</b> {part.text || '(not shown by the provider)'}
        </p>
      );
    case 'call':
      return (
        <p className="verbatim mono">
          <b>Calls {part.name}</b> <JsonText value={part.input} line /> {part.problem}
        </p>
      );
    case 'result':
      return (
        <div className="mono">
          <b className={part.isError ? 'bad' : undefined}>
            {part.isError ? 'Error from' : 'Result of'} {part.name}
          </b>
          <Parts parts={part.content} />
        </div>
      );
    case 'file':
      return <p className="mono">[file: {[part.name, part.mediaType, part.url].filter(Boolean).join(', ')}]</p>;
    default:
      return <p className="verbatim mono">{jsonLine(part)}</p>;
  }
}
