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

/** Puts streamed calls together. Servers leave out the index, give all calls the same one, and omit or repeat ids. */
export class ToolCalls {
  readonly #calls: Call[] = [];
  readonly #byIndex = new Map<number, Call>();
  /** Calls that began with the name and id of a finished one. With no arguments, such a call is only its echo. */
  readonly #repeats = new Set<Call>();

  /** `whole` is for a piece that is known to be a call of its own. */
  add(piece: CallPiece, whole: boolean): void {
    const name = piece.function?.name;
    const input = piece.function?.arguments ?? '';
    const open = whole ? undefined : this.#openCall(piece);
    let call = open;
    if (!call || (name && call.name && this.#startsAnother(call, piece))) {
      call = { type: 'call', name: '', input: '' };
      this.#calls.push(call);
      if (open && open.name === name && (!piece.id || piece.id === open.id)) this.#repeats.add(call);
    }
    if (typeof piece.index === 'number') this.#byIndex.set(piece.index, call);
    if (piece.id) call.id ??= piece.id;
    if (name && name !== call.name) call.name += name;
    call.input += typeof input === 'string' ? input : JSON.stringify(input);
    if (piece.extra_content) call.opaque = piece.extra_content;
  }

  list(): RawCall[] {
    return this.#calls.filter((call) => call.input || !this.#repeats.has(call));
  }

  #openCall({ index, id }: CallPiece): Call | undefined {
    const placed = typeof index === 'number' ? this.#byIndex.get(index) : this.#calls.at(-1);
    if (!placed || !id || placed.id === id) return placed;
    return this.#calls.findLast((call) => call.id === id && !isComplete(call.input)) ?? placed;
  }

  #startsAnother(call: Call, piece: CallPiece): boolean {
    if (piece.id && call.id && piece.id !== call.id) return true;
    // A name can come in pieces, but those carry neither an id nor arguments.
    const renamed = piece.function?.name !== call.name && (piece.id != null || piece.function?.arguments != null);
    return renamed || isComplete(call.input);
  }
}
