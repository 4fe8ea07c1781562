import { expect, it } from 'vitest';
import { scratch } from '../../test/sums.js';
import { readTasks } from './read-tasks.js';

const read = (name, content, options) => readTasks(scratch(name, content), options);
const TASKS = [
  { input: 'Say "one", twice', expected: 'one; one' },
  { input: 'Café\nau lait?', expected: 'oui' },
];
const CSV = 'question,answer\n"Say ""one"", twice",one; one\n"Café\nau lait?",oui\n';
const LINES = TASKS.map((task) => JSON.stringify(task)).join('\n');

it.each([
  ['plain', 'a.csv', CSV],
  ['from Windows', 'a.csv', `\ufeff${CSV.replaceAll('\n', '\r\n')}`],
  ['under a title, with empty rows', 'a.csv', `My 5" tasks,,\n,,\n${CSV},,\n`],
  ['with semicolons', 'a.csv', 'sep=;\nQuestion;Answer\n"Say ""one"", twice";"one; one"\n"Café\nau lait?";oui'],
  [
    'with tabs and an empty column',
    'a.txt',
    '\tPrompt\tExpected_Answer\n\tSay "one", twice\tone; one\n\t"Café\nau lait?"\toui',
  ],
  ['with spaces after commas', 'a.csv', 'answer, question\none; one, "Say ""one"", twice" \noui, "Café\nau lait?"'],
  ['joined from two', 'a.csv', CSV.replace('"Café', 'question,answer\n"Café')],
  ['in UTF-16', 'a.csv', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
  ['in a code fence', 'a.csv', `\`\`\`csv\n${CSV}\`\`\`\n`],
  ['as JSON Lines', 'a.jsonl', `\ufeff${LINES.replace('\n', '\r\n\r\n')}\n`],
  ['as JSON Lines by another name', 'a.txt', LINES],
  ['as a JSON array', 'a.json', JSON.stringify(TASKS, null, 2)],
])('reads a file %s', async (_, name, content) => expect(await read(name, content)).toEqual(TASKS));

it('reads Windows-1252, however late its first accent comes', async () => {
  const bytes = Buffer.from(`question,answer\n${'a '.repeat(200_000)},1\nCafé?,\x805`, 'latin1');
  const tasks = await read('a.csv', bytes);
  expect(tasks[1]).toEqual({ input: 'Café?', expected: '€5' });
});

it('keeps the digits of a long integer', async () => {
  const [task] = await read('a.jsonl', '{"input":"Is 1790000000000000123 odd?","expected":1790000000000000123}');
  expect(task).toEqual({ input: 'Is 1790000000000000123 odd?', expected: '1790000000000000123' });
});

it('keeps ids and other columns, and takes columns by name', async () => {
  expect(
    await read('a.csv', 'ID,Frage,Lösung,topic\n007,Wo?,0012,maps', { input: 'frage', expected: 'Lösung' }),
  ).toEqual([{ id: '007', input: 'Wo?', expected: '0012', fields: { topic: 'maps' } }]);
});

it('joins the columns of a question, or leaves one out when told to', async () => {
  const csv = 'Body,Question,Answer\nI had 3.,How many?,3';
  expect(await read('a.csv', csv, { input: 'body, question' })).toEqual([
    { input: 'I had 3.\n\nHow many?', expected: '3' },
  ]);
  expect(await read('a.csv', csv, { input: 'question' })).toMatchObject([{ input: 'How many?' }]);
});

it('warns of a total that it leaves out, and of prose that the model is not shown', async () => {
  const warnings = [];
  const csv = 'question,answer,setting\nHow many?,3,There were three pears in a bowl\nGrand total:,3,';
  expect(await read('a.csv', csv, { onWarning: (message) => warnings.push(message) })).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining('line 3 is left out'), expect.stringContaining('"setting"')]);
});

it('reads a question that is one chat message, and an object in a cell', async () => {
  const line = '{"input":[{"role":"user","content":"Where?"}],"target":"here"}';
  expect(await read('a.jsonl', line)).toEqual([{ input: 'Where?', expected: 'here' }]);
  expect((await read('a.csv', 'input,expected\nAt 7,"{""time"": ""7""}"'))[0].expected).toEqual({ time: '7' });
});

it('takes the top of a file with too many tasks, and refuses the whole', { timeout: 60_000 }, async () => {
  const lines = '{"input":"a"}\n'.repeat(100_001);
  expect(await read('a.jsonl', lines, { limit: 2 })).toHaveLength(2);
  await expect(read('a.jsonl', lines)).rejects.toThrow('over 100,000 tasks');
});

it('settles a number in doubt by the decimal mark', async () => {
  const expected = async (decimal) =>
    (await read('a.csv', 'input;answer\na;1.250\nb;1,250', { decimal })).map((task) => task.expected);
  expect(await expected(',')).toEqual(['1250', '1.250']);
  expect(await expected('.')).toEqual(['1.250', '1,250']);
});

it.each([
  ['a.csv', '', 'is empty'],
  ['a.csv', 'question,answer\n', 'holds no tasks'],
  ['a.csv', 'Why?,Because', 'add a header, or name the column with --input'],
  ['a.csv', 'question,input,answer\na,b,c', 'both "question" and "input" could be the input'],
  ['a.csv', 'question,answer,answer\na,b,c', 'two columns named "answer"'],
  ['a.csv', 'question,answer\nWhat is 1,000 + 1?,1001', 'line 2 has "1001" past the last column'],
  ['a.csv', 'question,answer\n"Open,1\nb,2', 'check its quotes'],
  ['a.csv', 'question,answer\na,1\n,1', 'line 3 has no text under "question"'],
  ['a.csv', 'question,answer\na,#DIV/0!', "a spreadsheet's error"],
  ['a.csv', 'question;answer\na;1.250', 'line 2: "1.250" may be a whole number or a decimal'],
  ['a.csv', 'question\tanswer\na\t3,5\nb\t1,250', 'line 3: "1,250" may be'],
  ['a.csv', 'Body,Question,Answer\nI had 3.,How many?,3', 'show it with --input "Body,Question"'],
  ['a.jsonl', '{"input":[{"role":"system","content":"a"},{"role":"user","content":"b"}]}', 'a list of 2 items'],
  ['a.jsonl', `${LINES}\n{"input":`, 'line 3 is not JSON'],
  ['a.jsonl', '"Why?"', 'line 1 is not an object'],
])('names the cause for %s: %j', (name, content, message) => expect(read(name, content)).rejects.toThrow(message));

it('refuses a file that is missing or too large', async () => {
  await expect(read('a.csv')).rejects.toThrow('cannot be read');
  await expect(read('a.csv', Buffer.alloc(50e6 + 1))).rejects.toThrow('is over 50 MB');
});
