import { describe, expect, test } from 'vitest';
import { harness, js, said } from '../test/harness.js';

const lookUp = (name, key, execute, description) => ({
  name,
  description,
  idempotent: true,
  input: { type: 'object', properties: { [key]: { type: 'string' } }, required: [key] },
  execute: (input) => execute(input[key], input),
});
const tools = [
  lookUp('searchPupils', 'query', (query) => ({
    matches: ['Bo', 'Cy', 'Cyd']
      .filter((name) => name.startsWith(query))
      .map((name) => ({ pupilId: `P-${name}`, name })),
  })),
  lookUp('list_courses', 'pupilId', (_id, input) =>
    JSON.stringify(input) === '{"pupilId":"P-Bo"}' ? ['C1', 'C2'] : [],
  ),
  lookUp(
    'course',
    'code',
    (code) => ({ teacher_id: 7, weekly_hours: code === 'C1' ? 2 : 3, state: 'open', rooms: [{ count: 9 }] }),
    'A course, which is open or full.',
  ),
  lookUp('stock', 'shop', () => ({ 'AB-1': 4, ab2: 5 })),
];
const run = async (script, task = 'Q') => {
  const { agent, model } = harness(script, {}, { tools });
  return {
    ...(await agent.run(task)),
    told: model.requests.map((request) => said({ messages: request.messages.slice(-1) })),
  };
};

describe('a slip with one meaning costs no request', () => {
  test.each([
    ['return course("C1").weeklyHours;', '2'],
    ['return searchPupils("Bo")[0].name;', 'Bo'],
    ['return searchPupils("Cy").map(({ name }) => name).join();', 'Cy,Cyd'],
    ['const [, second] = searchPupils("Cy"); return second.id;', 'P-Cyd'],
    ['return searchPupils("Cy").results.length;', '2'],
    ['return searchPupils("Bo").pupilId;', 'P-Bo'],
    ['return list_courses(searchPupils("Bo")).length;', '2'],
    ['return list_courses(searchPupils("Bo").matches[0]).length;', '2'],
    ['const [one] = list_courses("P-Bo"); return [one.id, one.code, one.course_id].join();', 'C1,C1,C1'],
    ['const [{ course_id }] = list_courses("P-Bo"); return course_id;', 'C1'],
    ['const course = await course("C2");\nreturn course.weekly_hours;', '3'],
    ['const total = 0;\nfor (const id of shelf()) total += id;\nreturn total;', '3'],
    ['return `\nconst n = 1;\nn++;`;', 'const n = 1;\nn++;'],
  ])('%s', async (source, answer) => {
    expect(await run([js(source)])).toMatchObject({ answer, usage: { modelCalls: 1 } });
  });

  test('a program with no fence, that opens with a comment', async () => {
    expect((await run(['// The sum.\nconst sum = add(1, 2);\nreturn sum;\n\nAnswer: 9'])).answer).toBe('3');
  });

  test('a whole program, in a reply that then ran on to its limit', async () => {
    expect((await run([{ text: `${js('return 3')}\nWait, let me`, finish: 'length' }])).answer).toBe('3');
  });
});

describe('a slip that could mean two things is sent back', () => {
  test.each([
    ['return searchPupils("Cy").pupilId;', /has no \.pupilId\. It is at searchPupils\(…\)\.matches\[i\]/],
    ['return course("C1").id;', /has no \.id/],
    ['return course("C1").rooms.count;', /An array has no \.count/],
    ['return list_courses("P-Bo")[0].teacher_id;', /A string has no \.teacher_id/],
    ['return list_courses("P-Bo")[0].key;', /A string has no \.key/],
    ['return stock("a")["AB1"];', /has no \.AB1/],
    ['return stock("a")["AB2"];', /has no \.AB2/],
    ['return course("C1").open ? 1 : 0;', /has no \.open/],
    ['return course("C1").state === "Open";', /Compare with "open"/],
    ['return searchPupils("Zed").matches[0].name;', /searchPupils\("Zed"\) finds nothing/],
    ['return course("C1").teacher_id;', /teacher_id is not the answer/, 'Who teaches C1?'],
    ['course("C1");\n// Assuming one hour a week\nreturn 1;', /"weekly_hours":2.*Assume no value/s],
    ['return searchPupils("Bo").matches[0];', /return just a name/, 'Who is first?'],
  ])('%s', async (source, note, task) => {
    const { answer, told } = await run([js(source), js('return "Ng";')], task);
    expect([answer, told[1]]).toEqual(['Ng', expect.stringMatching(note)]);
  });

  test('with a real value of each tool, cut down to its shape', async () => {
    const { told } = await run([js('searchPupils("Cy"); oops();'), 'No.']);
    expect(told[1]).toContain('searchPupils("Cy") gives {"matches":[{"pupilId":"P-Cy","name":"Cy"},…]}');
  });
});

test('a program that has acted is not tried again over an assumption', async () => {
  const { agent } = harness([js('// Assuming that Bo is meant\nreturn send("Bo");'), 'Again.']);
  expect(await agent.run('Q')).toMatchObject({ answer: 'sent', usage: { modelCalls: 1 } });
});

describe('a model that insists', () => {
  test('is believed about a doubt', async () => {
    expect(await run(() => js('return course("C1").teacher_id;'), 'Who teaches C1?')).toMatchObject({
      status: 'completed',
      answer: '7',
    });
  });

  test('is not believed that a string has fields', async () => {
    const count = js('return list_courses("P-Bo").filter((each) => each.state === "open").length;');
    expect(await run([count, count, js('return 2;')])).toMatchObject({ answer: '2' });
  });
});
