import { ReActLoop, type ReActLoopOptions, type Strategy } from '@mull/core';

export type ReActStrategyOptions = ReActLoopOptions;

export class ReActStrategy extends ReActLoop {
  constructor(options?: ReActStrategyOptions) {
    super('react', options);
  }
}

/** Think, call tools, read the results, and repeat until there is an answer. */
export const react = (options?: ReActStrategyOptions): Strategy => new ReActStrategy(options);
