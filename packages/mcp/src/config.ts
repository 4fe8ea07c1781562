import { resolve } from 'node:path';
import { checkOptions, MullError, suggest } from '@mull/core';

type Variables = Readonly<Record<string, string | number | boolean>>;

/** A `command` to start, or a `url` to call. `${NAME}` and `${NAME:-default}` read the environment. */
export interface McpServerConfig {
  command?: string;
  args?: readonly (string | number)[];
  env?: Variables;
  cwd?: string;
  url?: string;
  headers?: Variables;
  /** For a server with OAuth that does not register clients by itself. */
  oauth?: OAuthConfig;
  /** `stdio` or `http`. Not needed, as `command` or `url` says which. */
  type?: string;
  disabled?: boolean;
  disabledTools?: readonly string[];
}

export interface OAuthConfig {
  clientId?: string;
  clientSecret?: string;
  /** The https address of a client ID metadata document. */
  clientMetadataUrl?: string;
  /** Asked for if the server names none. */
  scope?: string;
  /** Of the redirect, `http://127.0.0.1:PORT/callback`. Default 7412. */
  callbackPort?: number | string;
}

export interface HttpTarget {
  url: URL;
  headers: Record<string, string>;
  oauth: OAuthConfig;
}

export interface McpConfig {
  mcpServers: Readonly<Record<string, McpServerConfig>>;
}

export interface Server {
  name: string;
  target: { command: string; args: string[]; env: Record<string, string>; cwd: string } | HttpTarget;
  disabledTools: readonly string[];
  secrets: Set<string>;
  /** Takes the `secrets` out of a text. */
  redact(text: string): string;
}

const RULES = {
  command: 'string',
  args: 'array',
  env: 'object',
  cwd: 'string',
  url: 'string',
  headers: 'object',
  oauth: 'any',
  type: 'string',
  disabled: 'boolean',
  disabledTools: 'array',
} as const;

const SECRET_NAME = /key|token|secret|passw|auth|credential|cookie/i;

export const badConfig = (message: string) => new MullError('bad_config', message);

export function readServer(name: string, written: McpServerConfig, cwd: string): Server {
  const owner = `MCP server "${name}"`;
  const config = knownKeys(owner, written);
  const secrets = new Set<string>();

  function note(key: string, value: string): string {
    if (SECRET_NAME.test(key) && value.length >= 8) secrets.add(value.replace(/^(Bearer|Basic) /i, '').trim());
    return value;
  }
  function expand(value: unknown): string {
    if (Object(value) === value || value === null) throw badConfig(`${owner}: args, env and headers hold text only.`);
    return String(value).replace(/\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g, (_all, variable, otherwise) => {
      const found = process.env[variable] || (otherwise ?? process.env[variable]);
      if (found === undefined) throw badConfig(`${owner} needs the environment variable ${variable}: set it.`);
      return note(variable, found);
    });
  }
  const expandAll = (record: Variables = {}) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, note(key, expand(value))]));

  function target({ command, url, type, args = [] }: McpServerConfig): Server['target'] {
    if (!command === !url) throw badConfig(`${owner}: give either a command or a url.`);
    if (type && !(command ? /^(stdio|local)$/i : /^((streamable[-_]?)?http|remote)$/i).test(type)) {
      throw badConfig(`${owner}: type is "${type}", but must be "stdio" with a command or "http" with a url.`);
    }
    if (command) {
      const folder = resolve(cwd, expand(config.cwd ?? '.'));
      return { command: expand(command), args: args.map(expand), env: expandAll(config.env), cwd: folder };
    }
    const parsed = URL.parse(expand(url));
    if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
      throw badConfig(`${owner}: url must start with http:// or https://, and a password belongs in headers.`);
    }
    for (const [key, value] of parsed.searchParams) note(key, value);
    // Other clients keep lists and blocks of their own under this key.
    const oauth = Object.entries(config.oauth ?? {}).filter(([, value]) => typeof value !== 'object');
    return { url: parsed, headers: expandAll(config.headers), oauth: expandAll(Object.fromEntries(oauth)) };
  }

  return {
    name,
    target: target(config),
    disabledTools: config.disabledTools ?? [],
    secrets,
    // The longest first, as one may hold another.
    redact: (text) =>
      [...secrets]
        .sort((a, b) => b.length - a.length)
        .reduce((rest, secret) => (secret ? rest.replaceAll(secret, '[redacted]') : rest), text),
  };
}

/** The file is shared with other clients, so their keys pass. A near miss of one of ours does not. */
function knownKeys(owner: string, written: McpServerConfig): McpServerConfig {
  if (Object(written) !== written) throw badConfig(`${owner} must be an object with a command or a url.`);
  const ours = Object.entries(written).filter(
    ([key, value]) => value !== null && key.length > 2 && suggest(key, Object.keys(RULES)).startsWith('did you mean'),
  );
  const config = Object.fromEntries(ours);
  checkOptions(owner, config, RULES);
  return config;
}
