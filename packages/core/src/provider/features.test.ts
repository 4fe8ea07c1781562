import { flatSchema, learnRefusals, modelError } from '@mull/core';
import { expect, test } from 'vitest';

/** A model whose server refuses the bodies for which `refusal` has words. It gives the body that was taken. */
function modelThat(refusal) {
  const send = learnRefusals('m', ['temperature']);
  const post = async (body) => {
    if (refusal(body)) throw modelError({ source: 'It', status: 400, message: refusal(body) });
    return body;
  };
  const once = (request) => send({ messages: [], tools: [], ...request }, (body) => body, post);
  return Object.assign((request) => once(request).catch(() => once(request)), { once });
}
const shape = (name) => ({ type: 'object', properties: { [name]: {} } });

test('a refused value is left out, and other values of its setting are still sent', async () => {
  const ask = modelThat(({ temperature, output }) => {
    if (output?.properties.temperature) return "Invalid schema for response_format: 'temperature' has no type.";
    return temperature === 0 && '`temperature` must be strictly positive';
  });
  expect((await ask({ temperature: 0 })).temperature).toBeUndefined();
  expect(await ask({ temperature: 0.1, output: shape('temperature') })).not.toHaveProperty('output');
  expect(await ask.once({ temperature: 0.1, output: shape('city') })).toMatchObject({
    temperature: 0.1,
    output: shape('city'),
  });
});

test('a setting that the model lacks is left out for every value', async () => {
  const ask = modelThat(({ temperature }) => temperature && "Unsupported parameter: 'temperature'.");
  await ask({ temperature: 0.1 });
  expect((await ask.once({ temperature: 0.2 })).temperature).toBeUndefined();
});

test("one caller's refused schema changes no other's tool of the same name", async () => {
  const ask = modelThat(({ tools }) => tools[0].input.properties?.bad && "Invalid schema for function 'search'.");
  const [ann, bo] = ['bad', 'good'].map((name) => ({ name: 'search', description: name, input: shape(name) }));
  expect((await ask({ tools: [ann] })).tools[0].description).toContain('JSON Schema');
  expect((await ask.once({ tools: [bo] })).tools).toEqual([bo]);
});

test('a schema for any object allows any key', () => {
  expect(flatSchema({ type: 'object' }).additionalProperties).toBe(true);
  expect(flatSchema(shape('a'))).not.toHaveProperty('additionalProperties');
});
