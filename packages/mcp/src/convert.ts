import type { ContentPart, JsonSchema } from '@mull/core';

export interface ListedTool {
  name: string;
  title?: string;
  description?: string;
  inputSchema?: JsonSchema;
  annotations?: { readOnlyHint?: boolean; idempotentHint?: boolean; destructiveHint?: boolean };
  execution?: { taskSupport?: string };
}

interface Block {
  type?: string;
  text?: string;
  data?: string;
  blob?: string;
  mimeType?: string;
  uri?: string;
  name?: string;
  resource?: Block;
}

export interface ToolResult {
  content?: Block[];
  structuredContent?: unknown;
  isError?: boolean;
}

/** Patterns in another language's dialect are left to the server, as they would make every call fail validation. */
export function inputOf({ inputSchema }: ListedTool): JsonSchema {
  const usable = (key: string, value: unknown) =>
    key === 'pattern' && typeof value === 'string' && !compiles(value) ? undefined : value;
  const written = typeof inputSchema === 'object' && !Array.isArray(inputSchema) && inputSchema;
  return { ...JSON.parse(JSON.stringify(written || {}, usable)), type: 'object' };
}

function compiles(pattern: string): boolean {
  try {
    return !!new RegExp(pattern, 'u');
  } catch {
    return false;
  }
}

export function partsOf({ content, structuredContent }: ToolResult): ContentPart[] {
  const parts = (content ?? []).map(partOf);
  // A file's bytes are repeated there too, and as text they would fill the model's context.
  const files = new Set(parts.map((part) => part.type === 'file' && part.data).filter(Boolean));
  const withoutFiles = (_key: string, value: unknown) => (files.has(value as string) ? '[attached]' : value);
  const json = structuredContent == null ? undefined : JSON.stringify(structuredContent, withoutFiles);
  // Servers are told to repeat a structured result as text, and the model needs it only once.
  const fields = Object.values(structuredContent ?? {});
  const repeats = (text: string) => compact(text) === json || (fields.length === 1 && fields[0] === text);
  if (json && !parts.some((part) => part.type === 'text' && repeats(part.text)))
    parts.push({ type: 'text', text: json });
  return parts.length ? parts : [{ type: 'text', text: '' }];
}

function compact(text: string): string | undefined {
  try {
    return JSON.stringify(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function partOf(block: Block): ContentPart {
  const { text, data, blob, mimeType = 'application/octet-stream', uri, name } = block.resource ?? block;
  const bytes = data ?? blob;
  if (typeof text === 'string') return { type: 'text', text: uri ? `${uri}:\n${text}` : text };
  if (typeof bytes === 'string') return { type: 'file', mediaType: mimeType, data: bytes, ...(uri && { name: uri }) };
  return { type: 'text', text: block.type === 'resource_link' ? `Link: ${name} <${uri}>` : JSON.stringify(block) };
}
