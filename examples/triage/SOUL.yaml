# yaml-language-server: $schema=../../packages/agent-file/agent.schema.json
id: triage
description: Sends a support ticket to the right queue.

llm:
  provider: local

system_prompt: |
  Send each support ticket to one of our queues: tier1, tier2, finance, success or trust.
  Reply with the name of the queue alone.

builtins: []
