import { onTestFinished } from 'vitest';
import { serve, type WireName } from '../providers/wires.js';

export const QUESTION = 'What is 17 * 23?';
export const ANSWER = 'It is 391.';

/** A loopback model that asks the calculator, and can answer only from what the tool gave back. */
export async function calculatingModel(wire: WireName = 'chat') {
  const server = await serve(wire, ({ body, raw }, at) => {
    if (body.response_format) return { text: '{"lesson":"Nothing to mend.","correct":true}' };
    const turns = body.messages ?? body.input;
    const result = turns.findLast((turn) => turn.role === 'tool' || turn.type === 'function_call_output');
    if (result) return { text: `It is ${result.content ?? result.output}.`, pieceSize: 3 };
    if (!raw.includes(QUESTION)) return { text: 'No question came.' };
    return { calls: [{ id: `call_${at}`, name: 'calculator', args: '{"expression":"17 * 23"}' }] };
  });
  onTestFinished(server.close);
  return server;
}
