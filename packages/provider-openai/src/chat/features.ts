import type { Feature, Message } from '@mull/core';
import { acceptedId } from '../wire-forms.js';
import { bridged, type ChatMessage } from './messages.js';
import type { ChatBody } from './request.js';
import { MISTRAL_IDS } from './servers.js';

const eachMessage = (change: (message: ChatMessage) => ChatMessage) => (body: ChatBody) => ({
  ...body,
  messages: body.messages.map(change),
});

/** What a server may refuse. Some rows repeat a kind of server's rules, as its models are served by others too. */
export const FEATURES: (Feature<ChatBody> | string)[] = [
  {
    name: 'max_tokens, whose limit is sent as max_completion_tokens',
    refusal: /max_completion_tokens.{0,3} instead/,
    body: ({ max_tokens, ...body }) => (max_tokens ? { ...body, max_completion_tokens: max_tokens } : body),
  },
  {
    name: "a user's message straight after a tool's",
    refusal: /role .user. after role .tool|roles must alternate/i,
    body: (body) => ({ ...body, messages: bridged(body.messages) }),
  },
  {
    name: 'call ids of other than nine characters',
    refusal: /tool call id.*(length of|with length) 9/i,
    body: eachMessage((message) => ({
      ...message,
      tool_call_id: message.tool_call_id && acceptedId(message.tool_call_id, MISTRAL_IDS),
      tool_calls: message.tool_calls?.map((call) => ({ ...call, id: acceptedId(`${call.id}`, MISTRAL_IDS) })),
    })),
  },
  {
    name: 'turns that lack reasoning_content',
    refusal: /reasoning_content.{0,40}(passed back|missing)|missing .?reasoning_content/i,
    body: eachMessage((message) =>
      message.role === 'assistant' ? { ...message, reasoning_content: message.reasoning_content ?? '' } : message,
    ),
  },
  {
    name: 'a system message: the instructions lead the conversation',
    refusal:
      /system (role|message).{0,20}not (supported|allowed)|developer instruction|role.{0,30}not support 'system/i,
    request({ instructions: text, ...request }) {
      const lead: Message[] = text ? [{ role: 'user', content: [{ type: 'text', text }] }] : [];
      return { ...request, messages: [...lead, ...request.messages] };
    },
  },
  'stream_options',
  'temperature',
  'top_p',
  'stop',
  'reasoning_effort',
  'chat_template_kwargs',
  'thinking_token_budget',
  'thinking_budget_tokens',
  'reasoning',
  'thinking',
];
