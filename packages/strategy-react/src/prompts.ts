export const PROMPTS = {
  /** `{tools}` stands for the list of tools. */
  protocol: `You can use these tools:
{tools}

To use one, reply in exactly this form and then stop:
Thought: why you need it
Action: the tool's name
Action Input: its arguments, as one JSON object

You will get back an Observation. When you can answer, reply:
Final Answer: your answer`,
};
