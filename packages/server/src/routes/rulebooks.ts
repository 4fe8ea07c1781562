import { isMullError } from '@mull/core';
import { openRulebook } from '@mull/rulebook';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { RulebookDiff, RulebookResponse } from '../api.js';
import type { Env } from '../callers.js';
import { parse, readBody } from '../read-request.js';
import type { Services } from '../services.js';

const number = z.coerce.number().int().min(0);
const based = z.object({ base_version: z.int().min(0).optional() });

export function rulebookRoutes({ catalog, store }: Services) {
  const idOf = (c: Context) => catalog.get(c.req.param('agent') ?? '').id;
  const bookOf = (c: Context) => openRulebook(store.rulebooks, idOf(c));

  async function read(c: Context): Promise<RulebookResponse> {
    const [current, versions] = await Promise.all([bookOf(c).current(), bookOf(c).history()]);
    return { agent_id: idOf(c), ...current, versions };
  }
  const show = async (c: Context) => c.json(await read(c));

  /** A conflict comes with the rulebook as it is now. */
  async function change(c: Context, writing: Promise<unknown>) {
    try {
      await writing;
    } catch (error) {
      if (!isMullError(error) || error.code !== 'rulebook_conflict') throw error;
      return c.json({ error: { code: error.code, message: error.message }, current: await read(c) }, 409);
    }
    return show(c);
  }

  return new Hono<Env>()
    .get('/', show)
    .put('/', async (c) => {
      const { text, base_version } = await readBody(c, based.extend({ text: z.string() }));
      return change(c, bookOf(c).write(text, { baseVersion: base_version }));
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
      const { version, base_version } = await readBody(c, based.extend({ version: z.int().min(0) }));
      return change(c, bookOf(c).rollback(version, { baseVersion: base_version }));
    })
    .post('/lock', async (c) => {
      // Strict, as a misspelt key would otherwise lock a rulebook that was to be unlocked.
      const { locked } = await readBody(c, z.strictObject({ locked: z.boolean().default(true) }));
      await bookOf(c)[locked ? 'lock' : 'unlock']();
      return show(c);
    });
}
