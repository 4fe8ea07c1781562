import { createAgent } from '@mull/core';
import { openaiCompatible } from '@mull/provider-openai';
import { strategy } from 'mull-strategy-future';

createAgent({ model: openaiCompatible('mock', { baseURL: process.argv[2] }), strategy });
