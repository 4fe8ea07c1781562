import { createAgent, defineTool, type Middleware, type Model, type ToolContext } from '@mull/core';
import { askUser } from '@mull/tools';
import { z } from 'zod';

/** What `authenticate` gives the tools. A model never sees it, so it cannot ask for another customer's orders. */
export type Account = { orders: { id: string; item: string; euros: number; state: string }[] };

const listOrders = defineTool({
  name: 'list_orders',
  description: "Lists the customer's orders.",
  readOnly: true,
  execute: (_input, { context }: ToolContext<Account>) => context.orders,
});

const refund = defineTool({
  name: 'refund',
  description: 'Refunds one order in full.',
  input: z.object({ order: z.string().describe('The id of the order') }),
  confirm: true,
  execute({ order: id }, { context }: ToolContext<Account>) {
    const order = context.orders.find((order) => order.id === id && order.state !== 'refunded');
    if (!order) throw new Error(`The customer has no order ${id} that can be refunded.`);
    order.state = 'refunded';
    return `Refunded ${order.euros} euros.`;
  },
});

/** A small model that has just been handed a customer tends to promise the refund, and stop there. */
const actAtOnce: Middleware = {
  model(request, next) {
    const lastReply = request.messages.findLast(({ role }) => role === 'assistant');
    const handedOver = lastReply?.content.some((part) => part.type === 'call' && part.name === 'billing');
    return next(handedOver && request.toolChoice === 'auto' ? { ...request, toolChoice: 'required' } : request);
  },
};

export function supportAgent(model: Model) {
  const billing = createAgent({
    name: 'billing',
    model,
    instructions: 'You make refunds. Call refund with the id of the order. If the customer named none, call ask_user.',
    tools: [listOrders, refund, askUser()],
    middleware: [actAtOnce],
  });
  return createAgent({
    name: 'support',
    model,
    instructions: 'You help the customers of a shop, briefly. Look orders up. For a refund, call billing.',
    tools: [listOrders, billing.asTool({ handoff: true, description: 'Hands the customer over, for any refund.' })],
  });
}
