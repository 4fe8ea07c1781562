import { effortOf, flatSchema, type Message, type ModelRequest, type ProviderOptions, type ToolSpec } from '@mull/core';
import { outputFormat } from '../output-format.js';
import { cached } from '../wire-forms.js';
import { append, bridged, type ChatMessage, toChatMessages } from './messages.js';
import { askForJson } from './prompts.js';
import type { Server } from './servers.js';

const toChatTools = cached((tools: readonly ToolSpec[]) =>
  tools.map(({ name, description, input }) => ({
    type: 'function',
    function: { name, description, parameters: flatSchema(input, { inline: true }) },
  })),
);

export type ChatBody = { messages: ChatMessage[]; [field: string]: unknown };

/** Makes the function that writes one model's request bodies. */
export function chatRequests(model: string, server: Server, options: ProviderOptions<unknown>) {
  const convert = cached((message: Message) => toChatMessages(message, server));

  return (request: ModelRequest, stream: boolean): ChatBody => {
    const { instructions, tools, toolChoice, output, thinking = options.thinking } = request;
    const messages: ChatMessage[] = instructions ? [{ role: 'system', content: instructions }] : [];
    for (const message of request.messages) for (const sent of convert(message)) append(messages, sent);
    const body: ChatBody = { model, messages };

    // Several servers reject a response format beside a tool list, even one that may not be used.
    if (tools.length && !(output && toolChoice === 'none')) {
      const listed = toChatTools(tools);
      body.tools = listed;
      if (typeof toolChoice === 'string') body.tool_choice = toolChoice === 'auto' ? undefined : toolChoice;
      else if (server.noNamedChoice) {
        body.tools = listed.filter((tool) => tool.function.name === toolChoice.name);
        body.tool_choice = 'required';
      } else body.tool_choice = { type: 'function', function: { name: toolChoice.name } };
    }

    if (output && server.jsonModeOnly?.test(model)) {
      body.response_format = { type: 'json_object' };
      append(messages, { role: 'user', content: askForJson(output) });
    } else if (output) {
      body.response_format = { type: 'json_schema', json_schema: outputFormat(output, Boolean(server.unsigned)) };
    }

    if (server.noUserAfterTool) body.messages = bridged(messages);
    body[server.openai ? 'max_completion_tokens' : 'max_tokens'] = request.maxOutputTokens ?? options.maxOutputTokens;
    if (!(server.openai && (thinking ? effortOf(thinking) !== 'none' : /^(o\d|gpt-[5-9])/.test(model)))) {
      body.temperature = request.temperature ?? options.temperature;
      body.top_p = options.topP;
    }
    if (request.stop?.length && !server.openai) body.stop = request.stop.slice(0, 4);
    if (thinking !== undefined) Object.assign(body, server.thinking(thinking));
    if (stream && !server.noStreamOptions) body.stream_options = { include_usage: true };
    // Some gateways stream unless they are told not to.
    return Object.assign(body, options.extraBody, { stream });
  };
}
