import type { Json, JsonObject, RawCall } from '@mull/core';

export interface CallPiece {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: string | JsonObject | null };
  /** Gemini's thought signature. */
  extra_content?: Json;
}

type Call = RawCall & { input: string };

function isComplete(json: string): boolean {
  try {
    return json.trimEnd().endsWith('}') && Boolean(JSON.parse(json));
  } catch {
    return false;
  }
}

/** Follows the brackets of JSON that comes in pieces, so that it is parsed only when it may have ended. */
class Brackets {
  depth = 0;
  #inString = false;
  #escaped = false;

  add(text: string): void {
    for (const char of text) {
      if (this.#escaped) this.#escaped = false;
      else if (char === '"') this.#inString = !this.#inString;
      else if (this.#inString) this.#escaped = char === '\\';
      else if (char === '{') this.depth++;
      else if (char === '}') this.depth--;
    }
  }
}

/** Puts streamed calls together. Servers leave out the index, give all calls the same one, and omit or repeat ids. */
export class ToolCalls {
  readonly #calls: Call[] = [];
  readonly #byIndex = new Map<number, Call>();
  /** Calls that began with the name and id of a finished one. With no arguments, such a call is only its echo. */
  readonly #repeats = new Set<Call>();
  /** For each call, its latest piece, for as long as each has begun with the one before. */
  readonly #latest = new Map<Call, string | undefined>();

  readonly #brackets = new Map<Call, Brackets>();

  /** `whole` is for a piece that is known to be a call of its own. */
  add(piece: CallPiece, whole: boolean): void {
    const name = piece.function?.name;
    const input = piece.function?.arguments ?? '';
    const open = whole ? undefined : this.#openCall(piece);
    let call = open;
    if (!call || (name && call.name && this.#startsAnother(call, piece))) {
      call = { type: 'call', name: '', input: '' };
      this.#calls.push(call);
      this.#brackets.set(call, new Brackets());
      if (open && open.name === name && (!piece.id || piece.id === open.id)) this.#repeats.add(call);
    }
    if (typeof piece.index === 'number') this.#byIndex.set(piece.index, call);
    if (piece.id) call.id ??= piece.id;
    if (name && name !== call.name) call.name += name;
    const text = typeof input === 'string' ? input : JSON.stringify(input);
    const latest = call.input ? this.#latest.get(call) : '';
    if (text && latest !== undefined) this.#latest.set(call, text.startsWith(latest) ? text : undefined);
    call.input += text;
    this.#brackets.get(call)?.add(text);
    if (piece.extra_content) call.opaque = piece.extra_content;
  }

  list(): RawCall[] {
    const calls = this.#calls.filter((call) => call.input || !this.#repeats.has(call));
    return calls.map((call) => {
      // Some servers send all the arguments so far in each piece.
      const latest = this.#latest.get(call) ?? call.input;
      return latest === call.input || isComplete(call.input) || !isComplete(latest) ? call : { ...call, input: latest };
    });
  }

  #openCall({ index, id }: CallPiece): Call | undefined {
    const placed = typeof index === 'number' ? this.#byIndex.get(index) : this.#calls.at(-1);
    if (!placed || !id || placed.id === id) return placed;
    return this.#calls.findLast((call) => call.id === id && !this.#hasEnded(call)) ?? placed;
  }

  #startsAnother(call: Call, piece: CallPiece): boolean {
    if (piece.id && call.id && piece.id !== call.id) return true;
    // A name can come in pieces, but those carry neither an id nor arguments.
    const renamed = piece.function?.name !== call.name && (piece.id != null || piece.function?.arguments != null);
    // Under one id, `{}` is a placeholder and the same arguments are an echo, both of which the runtime passes over.
    const texts = [call.input, piece.function?.arguments];
    if (piece.id && piece.id === call.id && (texts.includes('{}') || texts[0] === texts[1])) return renamed;
    return renamed || this.#hasEnded(call);
  }

  #hasEnded(call: Call): boolean {
    return this.#brackets.get(call)?.depth === 0 && isComplete(call.input);
  }
}
