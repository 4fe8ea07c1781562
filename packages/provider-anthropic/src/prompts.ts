import type { JsonSchema } from '@mull/core';

export const askForJson = (schema: JsonSchema) =>
  `Give your final answer as one JSON object and nothing else. It must fit this JSON Schema: ${JSON.stringify(schema)}`;
