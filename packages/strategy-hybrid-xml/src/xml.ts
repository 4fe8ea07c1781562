import type { CallPart, ToolInfo } from '@mull/core';

const escapeText = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const named = (name: string) => `name="${escapeText(name).replaceAll('"', '&quot;')}"`;

export function callXml({ name, input }: CallPart): string {
  const params = Object.entries(input).map(
    ([key, value]) =>
      `<PARAM ${named(key)}>${escapeText(typeof value === 'string' ? value : `${JSON.stringify(value)}`)}</PARAM>`,
  );
  return `<TOOL_CALL ${named(name)}><PARAMS>${params.join('')}</PARAMS></TOOL_CALL>`;
}

export const resultXml = (name: string, text: string, failed: boolean) =>
  `<TOOL_RESULT ${named(name)}${failed ? ' status="error"' : ''}>${escapeText(text)}</TOOL_RESULT>`;

export const thoughtXml = (text: string) => `<THOUGHT>${escapeText(text)}</THOUGHT>`;

export const toolXml = ({ name, description, input }: ToolInfo) =>
  `<TOOL ${named(name)}>${escapeText(`${description} ${JSON.stringify(input)}`)}</TOOL>`;
