import { createAgent } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, test } from 'vitest';
import { harness, js, said } from '../test/harness.js';
import { code } from './index.js';

const gives = (name, value, description) => ({ name, description, readOnly: true, execute: () => value });
const TRIPS = [
  { trip_id: '01', minutes: '90', left: '2026-03-05 09:00:00', state: 'open', 'from/to': 'Oslo' },
  { trip_id: '02', minutes: '120', left: '2026-03-04 23:30:00', state: 'open', 'from/to': 'Lima' },
];
const tools = [
  gives('trips', TRIPS),
  gives('one_trip', TRIPS.slice(1)),
  gives('no_trips', 'No trips found.'),
  gives('fussy', 'Give at least one field.', 'Gives a list of trips.'),
  gives('list_phones', ['555 01']),
  gives('depots', '[{"name":"Leeds"},{"name":"Porto"}]', 'Gives a list of { name }.'),
  gives('read_file', '[1, 2]'),
  gives('order', 'Order 7 was found.\n{"id":7,"total":42}'),
  gives('message', '{"id":1234567890123456789}'),
  gives('reply', { errors: [{ message: 'rate limited' }] }, 'Gives { data } or { errors }.'),
  gives('stock', { weekly_hours: 2, ab2: 5, rooms: [{ count: 9 }] }),
  {
    name: 'echo',
    readOnly: true,
    input: { type: 'object', properties: { trip_id: { type: 'string' } } },
    execute: ({ trip_id }) => trip_id,
  },
];

async function run(script) {
  const { agent, model, log } = harness(script, {}, { tools });
  const result = await agent.run('Q');
  return { ...result, log, told: model.requests.map(({ messages }) => said({ messages: messages.slice(-1) })) };
}

describe('a program gets the one value that can be meant', () => {
  test.each([
    ['return stock().weeklyHours;', '2'],
    ['return one_trip().trip_id;', '02'],
    ['return echo({ trip_id: one_trip() });', '02'],
    ['return echo({ trip_id: list_phones() });', '555 01'],
    ['return list_phones()[0].phone;', '555 01'],
    ['return list_phones() === "555 01";', 'true'],
    ['let sum = 0; for (const trip of trips()) sum += trip.minutes; return sum;', '210'],
    ['const [a, b] = trips(); return a.minutes < b.minutes;', 'true'],
    ['trips(); return "90" + 1;', '901'],
    ['const tripId = "07"; return echo({ trip_id });', '07'],
    ['return trips()[0].trip_id + "-" + 1;', '01-1'],
    ['return trips().filter(({ left }) => left < new Date("2026-03-05")).length;', '1'],
    ['const found = no_trips(); return [found.length, [...found], found.map(String)];', '[0,[],[]]'],
    ['return no_trips() === "No trips found.";', 'true'],
    ['return depots().length + depots()[1].name;', '2Porto'],
    ['return JSON.parse(depots()).length;', '2'],
    ['return read_file().includes(", ");', 'true'],
    ['const { total } = order(); return total + order().id;', '49'],
    ['return reply().data ? "some" : "It failed.";', 'It failed.'],
    ['return message().id + " " + JSON.parse(message()).id;', '1234567890123456789 1234567890123456789'],
    ['return String(1234567890123456789);', '1234567890123456789'],
    ['return 94906267n * 94906267n;', '9007199515875289'],
    ['return 2 * 1e18;', '2000000000000000000'],
    ['return maxBy(trips(), "minutes").trip_id + "," + minBy(trips(), "left").trip_id;', '02,02'],
    ['return addTime(trips()[1].left, { hours: 1.5 });', '2026-03-05 01:00:00'],
    ['return addTime("2026-03-01", { days: -1 });', '2026-02-28'],
    ['return new Date("2026-03-05").toLocaleDateString("en-US", { weekday: "long" });', 'Thursday'],
    ['return new Date("2026-03-05T19:30Z").toLocaleTimeString("en-GB", { timeZone: "Asia/Tokyo" });', '04:30:00'],
    ['return (1234.567).toLocaleString("en-US", { style: "currency", currency: "USD" });', '$1,234.57'],
    ['return ["Zoe", "adam", "Émile"].sort((a, b) => a.localeCompare(b)).join();', 'adam,Émile,Zoe'],
    ['return `\nconst n = 1;\nn++;`;', 'const n = 1;\nn++;'],
  ])('%s', async (source, answer) => {
    expect(await run([js(source)])).toMatchObject({ answer, confident: true, usage: { modelCalls: 1 } });
  });

  test('with no fence, after a comment', async () => {
    expect((await run(['// The sum.\nconst sum = add(1, 2);\nreturn sum;\n\nAnswer: 9'])).answer).toBe('3');
  });

  test('in a reply that then ran on to its limit', async () => {
    expect((await run([{ text: `${js('return 3')}\nWait, let me`, finish: 'length' }])).answer).toBe('3');
  });
});

describe('a value that may be wrong is sent back', () => {
  test.each([
    ['return trips().state;', /An array has no \.state.*It is at trips\(…\)\[i\]\.state/],
    ['return stock().rooms.count;', /An array has no \.count/],
    ['return stock().AB2;', /has no \.AB2/],
    ['return list_phones()[0].owner;', /A string has no \.owner/],
    ['return trips()[0].from ?? "";', /Write \["from\/to"\]/],
    ['return trips()[0].state === "Open";', /never "Open"\. It is written "open"/],
    ['return no_trips()[0].left;', /no_trips found nothing/],
    ['return fussy().length;', /said "Give at least one field/],
    ['return read_file().length;', /gives JSON text/],
    ['const [a, b] = trips(); return a.minutes + b.minutes;', /Use Number/],
    ['return 94906267 * 94906267;', /BigInt/],
    ['return 3 ** 50 % 1000;', /BigInt/],
    ['return String(Math.pow(3, 40)).length;', /BigInt/],
    ['return new Date(0).toLocaleString("en", { timeZone: "Mars" });', /time zone/i],
  ])('%s', async (source, note) => {
    const { answer, told } = await run([js(source), js('return "Ng";')]);
    expect([answer, told[1]]).toEqual(['Ng', expect.stringMatching(note)]);
  });

  test('with a real value of each tool, cut down to its shape', async () => {
    const { told } = await run([js('return trips()[0].owner.name;'), 'No.']);
    expect(told[1]).toMatch(/trips gives \[\{"trip_id":"01",[^{]*\},…\]/);
  });

  test('and a rounded number never reaches a tool', async () => {
    const { log } = await run(() => js('return send(String(3 ** 50));'));
    expect(log).toEqual([]);
  });
});

test.each([
  ['let n = 1; for (let i = 0; i < 40; i++) n = n * 3; return n % 7;', 2],
  ['let [a, b] = [1, 1]; for (let i = 0; i < 99; i++) [a, b] = [b, a + b]; return b % 10;', 2],
  ['return 2n ** 70n % 7n * 3n + BigInt(2 * 3 ** 2 % 5);', 1],
])('a program with no tools is checked for rounding: %s', async (source, modelCalls) => {
  const model = scriptedModel([js(source), js('return 9;')]);
  expect(await createAgent({ model, strategy: code() }).run('Q')).toMatchObject({ answer: '9', usage: { modelCalls } });
});

describe('a model that insists', () => {
  test('is believed about a doubt, but the run is not confident', async () => {
    expect(await run(() => js('return trips()[0].state === "Open";'))).toMatchObject({
      answer: 'false',
      confident: false,
    });
  });

  test('is not believed that a string has fields', async () => {
    const count = js('return list_phones().filter((each) => each.state === "open").length;');
    expect(await run([count, count, js('return 2;')])).toMatchObject({ answer: '2' });
  });
});
