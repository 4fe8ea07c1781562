import { expect, test } from 'vitest';
import { memoryRulebooks, openRulebook } from './index.js';

test('keeps every version, and a rollback is a new one', async () => {
  const book = openRulebook(memoryRulebooks(), 'ada');
  expect(await book.current()).toEqual({ version: 0, text: '', locked: false });
  await book.write('\uFEFF- Cite.\r\n- Be brief.\r\n');
  await book.write('- Cite.\n- Be long.');
  expect(await book.diff()).toBe(
    '--- version 1\n+++ version 2\n@@ -1,2 +1,2 @@\n - Cite.\n-- Be brief.\n+- Be long.\n',
  );
  expect(await book.diff(0, 1)).toContain('+- Cite.');
  await book.rollback(1);
  await book.rollback(0);
  expect(await book.history()).toMatchObject([
    { version: 1, source: 'manual', text: '- Cite.\n- Be brief.' },
    { version: 2, source: 'manual' },
    { version: 3, source: 'rollback', restores: 1, text: '- Cite.\n- Be brief.' },
    { version: 4, source: 'rollback', restores: 0, text: '' },
  ]);
});

test('a lock refuses every write, of that agent only', async () => {
  const store = memoryRulebooks();
  const book = openRulebook(store, 'ada');
  await book.write('a');
  await book.lock();
  await expect(book.write('b')).rejects.toMatchObject({ code: 'rulebook_locked' });
  await expect(book.rollback(1)).rejects.toMatchObject({ code: 'rulebook_locked' });
  await openRulebook(store, 'bo').write('c');
  await book.unlock();
  expect(await book.write('b')).toMatchObject({ version: 2 });
});

test('names what is wrong', async () => {
  const book = openRulebook(memoryRulebooks(), 'ada');
  await book.write('a');
  await expect(book.rollback(7)).rejects.toThrow('has no version 7: choose from 1 to 1');
  await expect(book.write('x'.repeat(20_001))).rejects.toMatchObject({ code: 'rulebook_full' });
  await expect(book.write(undefined)).rejects.toThrow('must be a string');
  expect(() => openRulebook({}, 'ada')).toThrow('needs a store');
});
