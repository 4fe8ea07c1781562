import { z } from 'zod';
import { address, names } from './values.js';

const texts = z.record(z.string(), z.string());

/** Other programs add keys of their own to these entries, so the MCP client judges the rest. */
const mcpServer = z
  .looseObject({
    command: z.string().optional(),
    args: z.array(z.string()).optional(),
    env: texts.optional(),
    cwd: z.string().optional(),
    url: z.string().optional(),
    headers: texts.optional(),
    disabled: z.boolean().optional(),
  })
  .refine(
    ({ command, url, disabled }) => disabled || !command !== !url,
    'A server needs a command or a url, and not both.',
  );

export const configSchema = z
  .strictObject({
    $schema: z.string(),
    plugins: names.describe('Modules or npm packages that export strategies or tools.'),
    mcpServers: z.record(z.string(), mcpServer),
    python: z.strictObject({ command: z.string(), require_isolation: z.boolean() }).partial(),
    web: z
      .strictObject({
        searxng_url: address,
        contact: z.string().describe('An email address or a URL, which Wikipedia asks of web_search.'),
        allow_private: names.describe('Private hosts that fetch_url may read, or "all".'),
      })
      .partial(),
  })
  .partial();

export type Config = z.output<typeof configSchema>;
