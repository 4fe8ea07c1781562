export { checkLimits } from '../options.js';
export { validate } from '../tools/schema.js';
export { samePlan } from '../writes/same-write.js';
export { CallLedger } from './call-ledger.js';
export { intercept } from './intercept.js';
export { askForShape, closedObject, lookUp, section, withLines } from './prompting.js';
export { markedAnswer, readAnswer } from './read-answer.js';
export { normalizeAnswer, plainSpelling, sameAnswer } from './same-answer.js';
export { callForValue } from './tool-value.js';
