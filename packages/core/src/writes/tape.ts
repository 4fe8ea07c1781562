/** What one pass over an attempt was given, by a key, so that the next pass can be given the same in the same order. */
export class Tape<T> {
  private readonly kept = new Map<string, (T | undefined)[]>();

  constructor(private readonly before?: Tape<T>) {}

  /** The next place under a key: what the pass before kept there, and the way to keep something for the next. */
  next(key: string): { earlier: T | undefined; keep(value: T): void } {
    const list = this.kept.get(key) ?? [];
    this.kept.set(key, list);
    const at = list.push(undefined) - 1;
    return { earlier: this.before?.kept.get(key)?.[at], keep: (value) => void list.splice(at, 1, value) };
  }
}
