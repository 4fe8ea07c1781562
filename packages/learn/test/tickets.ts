import { textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';

const QUEUES = { invoice: 'finance', crash: 'tier2', password: 'tier1' };

export const tickets = (count) =>
  Array.from({ length: count }, (_, at) => {
    const [topic, expected] = Object.entries(QUEUES)[at % 3];
    return { input: `Ticket ${at} is about a ${topic}`, expected };
  });

export const sentIn = ({ instructions = '', messages }) =>
  [instructions, ...messages.map(({ content }) => textOf(content))].join('\n');

/** The queue of the ticket that a request ends with. */
export const queueOf = (request) =>
  QUEUES[
    sentIn(request)
      .match(/invoice|crash|password/g)
      .at(-1)
  ];

/** Knows no queue's name until it is shown one. `first` may reply in its place. */
export const sorter = (first = (_request, _index) => undefined) =>
  scriptedModel(async (request, index) => {
    const label = sentIn(request).includes(queueOf(request)) ? queueOf(request) : 'support';
    return (await first(request, index)) ?? (request.output ? JSON.stringify({ label }) : label);
  });
