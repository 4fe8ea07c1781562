import type { JsonSchema } from '@mull/core';

export const askForJson = (schema: JsonSchema) =>
  `Reply with one JSON object and nothing else. It must fit this JSON Schema: ${JSON.stringify(schema)}`;

export const ACKNOWLEDGED = 'I have the results.';
