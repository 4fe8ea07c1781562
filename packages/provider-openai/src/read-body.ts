import { createParser } from 'eventsource-parser';
import { refusal, type Take } from './exchange.js';

/** How long a server may take to close a stream after its last event. A closed stream leaves its connection for reuse. */
const LINGER_MS = 1000;

/** Reads a stream of events or one JSON reply. Gateways answer either request in either way, under any content type. */
export async function readBody({ body }: Response, take: Take): Promise<void> {
  if (!body) return;
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let ended = false;
  const events = createParser({
    onEvent({ event, data }) {
      // Without blank lines between them, a server's events arrive as the lines of one.
      for (const json of data.includes('}\n') ? data.split(/(?<=\})\n(?=\{|\[DONE)/) : [data]) {
        ended ||= json.startsWith('[DONE]');
        if (ended || !json) return;
        const piece = parsed(json);
        if (event === 'error' || piece?.error) throw refusal(undefined, piece);
        take(piece);
      }
    },
  });
  let streamed: boolean | undefined;
  let whole = '';
  try {
    while (!ended) {
      const { done, value } = await reader.read();
      if (done) break;
      const text = decoder.decode(value, { stream: true });
      if (streamed === undefined && text.trim()) streamed = !/^\s*\{/.test(text);
      if (streamed) events.feed(text);
      else whole += text;
    }
    // Some servers leave out the blank line after their last event.
    if (streamed) events.feed('\n\n');
    else if (streamed === false) take(parsed(whole));
  } catch (error) {
    reader.cancel().catch(() => {});
    throw error;
  }
  if (ended) release(reader);
}

/** The parser's own error would quote the text. */
function parsed(json: string): { error?: unknown } | null {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error('it is not valid JSON');
  }
}

function release(reader: ReadableStreamDefaultReader<Uint8Array>): void {
  const cancel = () => reader.cancel().catch(() => {});
  const timer = setTimeout(cancel, LINGER_MS);
  reader
    .read()
    .then(({ done }) => (done ? undefined : cancel()), cancel)
    .then(() => clearTimeout(timer));
}
