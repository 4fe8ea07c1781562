import { openRulebook } from '@mull/rulebook';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { RulebookDiff, RulebookResponse } from '../api.js';
import { parse, readBody } from '../read-request.js';
import type { Services } from '../services.js';

const number = z.coerce.number().int().min(0);

export function rulebookRoutes({ catalog, store }: Services): Hono {
  const idOf = (c: Context) => catalog.get(c.req.param('agent') ?? '').id;
  const bookOf = (c: Context) => openRulebook(store.rulebooks, idOf(c));

  async function show(c: Context) {
    const [current, versions] = await Promise.all([bookOf(c).current(), bookOf(c).history()]);
    return c.json({ agent_id: idOf(c), ...current, versions } satisfies RulebookResponse);
  }

  return new Hono()
    .get('/', show)
    .put('/', async (c) => {
      await bookOf(c).write((await readBody(c, z.object({ text: z.string() }))).text);
      return show(c);
    })
    .get('/diff', async (c) => {
      const book = bookOf(c);
      const query = parse(z.object({ from: number, to: number }).partial(), c.req.query());
      const { to = (await book.current()).version, from = Math.max(0, to - 1) } = query;
      const textOf = async (version: number) => (version ? (await book.version(version)).text : '');
      const [before, after, diff] = await Promise.all([textOf(from), textOf(to), book.diff(from, to)]);
      return c.json({ from, to, before, after, diff } satisfies RulebookDiff);
    })
    .get('/:version', async (c) =>
      c.json(await bookOf(c).version(parse(z.object({ version: number }), c.req.param()).version)),
    )
    .post('/rollback', async (c) => {
      await bookOf(c).rollback((await readBody(c, z.object({ version: z.int().min(0) }))).version);
      return show(c);
    })
    .post('/lock', async (c) => {
      // Strict, as a misspelt key would otherwise lock a rulebook that was to be unlocked.
      const { locked } = await readBody(c, z.strictObject({ locked: z.boolean().default(true) }));
      await bookOf(c)[locked ? 'lock' : 'unlock']();
      return show(c);
    });
}
