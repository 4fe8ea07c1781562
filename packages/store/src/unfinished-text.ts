import type { RunEvent } from '@mull/core';

/** Follows a run's events to know how much of an answer its user had seen when it was cancelled. */
export class UnfinishedText {
  private streamed = '';
  private discarded = '';

  hear(event: RunEvent): void {
    if (event.type === 'text.delta') this.streamed += event.text;
    // A cancel discards the text too, so that stays until the run goes on to something else.
    else if (event.type === 'text.discard') {
      this.discarded = event.reason === 'superseded' ? this.streamed || this.discarded : '';
      this.streamed = '';
    } else if (event.type === 'tool.call' || event.type === 'model.call') this.discarded = '';
  }

  get text(): string {
    return this.streamed || this.discarded;
  }
}
