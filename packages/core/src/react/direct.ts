import type { CallPart, Part, ResultPart } from '../contracts/message.js';
import type { Strategy } from '../contracts/strategy.js';
import { BaseReActStrategy } from './base-react-strategy.js';

const asIs = (_call: CallPart, result: ResultPart): Part[] => [result];

class Direct extends BaseReActStrategy {
  protected resultParts = asIs;
  protected errorParts = asIs;
  protected reasoningParts = asIs;
}

/** What an agent with no strategy does: one call, plus the plain round trips for any tools that the model calls. */
export const direct: Strategy = /* @__PURE__ */ new Direct('direct');
