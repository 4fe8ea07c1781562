import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileCondition, compileText } from './compile.js';
import { decode, toText } from './values.js';

const variables = { s: 'a "b"', n: 3, zero: 0, o: { ok: false, list: [1, 2] }, prose: 'Sure: {"ok": true}', größe: 1 };
const known = [...Object.keys(variables), 'later', 'x'];
const render = (source, values = variables, strict = false) => toText(compileText(source, known, strict)(values));

it.each([
  ['{{.s}}/{{ .n }}/{{.later}}/{{.later.deep}}/{{.größe}}', 'a "b"/3///1'],
  ['{{.s | printf "%q"}} {{printf "%s=%.2f%%" "n" .n}}', '"a \\"b\\"" n=3.00%'],
  ['{{toJson .o}} {{.later | toJson}}', '{"ok":false,"list":[1,2]} null'],
  ['{{.later | default "none"}} {{default 1 .n}} {{or .zero .s}} {{and .n .zero}}', 'none 3 a "b" 0'],
  ['{{len .o.list}} {{len .later}} {{index .o "list" 1}} {{(index . "o").ok}}', '2 0 2 false'],
  ['{{if .o.ok}}a{{else if gt .n 2}}b{{if .zero}}c{{end}}{{else}}d{{end}}!', 'b!'],
  ['a \r\n{{- .n -}}\t b{{/* a "note */}}{{-3}}', 'a3b-3'],
  ['{{"}}"}} {{`{{`}}', '}} {{'],
  ['{{.prose.ok}} {{.o.constructor}}{{.o.__proto__}}', 'true '],
  ['[1, {{.n}}, "{{.s}}"]', '[1, 3, "a \\"b\\""]'],
  ['[{{.s}}] {note}', '[a "b"] {note}'],
  ['{"a": {{.n}}, "b": {{.later}}{{if .n}}, "c": "{{.o.list}}"{{end}}}', '{"a": 3, "b": null, "c": "[1,2]"}'],
])('renders %s', (source, expected) => expect(render(source)).toBe(expected));

it.each([
  ['{{not .o.ok}}', true],
  ['{{.zero}}', false],
  ['{{.later}}', false],
  [' {{ .o.list }}\n', true],
  ['{{eq .n "3"}}', true],
  ['{{eq .later 0}}', false],
  ['{{eq .n 1 2 3}}', true],
  ['{{and (ne .s "") (lt .n 10) (ge "10" "9")}}', true],
  ['{{or (gt .s 1) (le .s 1)}}', false],
  ['{{if .n}}false{{end}}', false],
  ['false', false],
  ['', true],
])('tests %j', (source, expected) => expect(compileCondition(source, known)(variables)).toBe(expected));

it.each(['', ' ', 'false', 'False\n', '0', '0.0', '[]', '{}', 'null'])('takes a result of %j as false', (text) => {
  expect(compileCondition('{{.x}}', known)({ x: decode(text) })).toBe(false);
});

it.each([
  ['{{.s', 'never closed'],
  ['{{.latr}}', 'did you mean "later"'],
  ['{{s}}', 'write .s'],
  ['{{tojson .s}}', 'did you mean "toJson"'],
  ['{{.s | .n}}', 'not a function'],
  ['{{.n eq 1}}', 'put the function first'],
  ['{{not .s .n}}', 'not takes 1'],
  ['{{not eq .s .n}}', 'parentheses'],
  ['{{eq .s “a”}}', 'straight double quotes'],
  ['{{printf .s .n}}', 'format in quotes'],
  ['{{printf "%x" .n}}', 'no %x'],
  ['{{(not .s}}', 'never closed'],
  ['{{if .s}}', 'no {{end}}'],
  ['{{end}}', 'no {{if}}'],
  ['{{if .s}}{{else}}{{else}}{{end}}', 'follows an {{else}}'],
  ['{{range .o}}{{end}}', 'no range'],
  [`{{${'('.repeat(5000)}}}`, 'nested over'],
  ['{{if .s}}'.repeat(5000), 'nested too deeply'],
  ['{"{{.s}}": 1}', 'in a key'],
  ['{"a": 1, {{.s}}}', 'not valid JSON'],
  ['{"a": 1{{.n}}}', 'not valid JSON'],
  ['{"a": "\\{{.s}}"}', 'not valid JSON'],
  ['{"a": 1{{if .s}} "b": 2{{end}}}', 'not valid JSON'],
])('refuses template %#', (source, message) => expect(() => render(source)).toThrow(message));

it('keeps the shape of JSON whatever a value holds, and expands nothing twice', () => {
  const nasty = fc.constantFrom('","admin":true,"z":"', '1, "admin": true', '{{.n}}', '\\', '\n', '\ue000', '$&');
  const values = fc.oneof(
    fc.array(fc.oneof(nasty, fc.string({ unit: 'binary' }))).map((parts) => parts.join('')),
    fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value))),
  );
  const source = `{"in": "<\\"{{.x}}>", "bare": {{.x}}, "q": {{.x | printf "%q"}}, "json": [{{toJson .x}}],
    "both": "{{toJson .x}}", "made": {{printf "%s!" .x}}, "admin": false}`;
  const property = fc.property(values, fc.boolean(), (x, strict) => {
    const text = toText(x);
    expect(JSON.parse(render(source, { x, n: 1 }, strict))).toEqual({
      in: `<"${text}>`,
      bare: x,
      q: text,
      json: [x],
      both: JSON.stringify(x),
      made: `${text}!`,
      admin: false,
    });
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

it.each([
  ['1.10', '1.10'],
  ['007', '007'],
  ['12', 12],
  [
    '{"id": 12345678901234567890, "s": "12345678901234567890"}',
    { id: '12345678901234567890', s: '12345678901234567890' },
  ],
  ['```json\n{"ok": true}\n```', { ok: true }],
  ['see [1]', 'see [1]'],
])('decodes %j and loses nothing', (text, value) => expect(decode(text)).toEqual(value));
