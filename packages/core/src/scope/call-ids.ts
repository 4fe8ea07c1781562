/** Hands out call ids, each only once. */
export class CallIds {
  private readonly taken = new Set<string>();

  /** `made` is how many numbers to pass over. */
  constructor(private made = 0) {}

  claim(wanted?: string): string {
    let id = wanted;
    // Nine letters and digits is the one form that every provider accepts.
    while (!id || this.taken.has(id)) id = `call${String(++this.made).padStart(5, '0')}`;
    this.taken.add(id);
    return id;
  }
}
