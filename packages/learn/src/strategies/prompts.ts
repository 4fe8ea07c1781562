export const CLASSIFY_PROMPTS = {
  instructions:
    'You label texts. Each label is shown with examples of other texts that have it. Choose the label whose name and examples mean the same as the text.',
  examples: 'Labels, the likeliest first:',
  text: 'Text to label',
};

export const EXTRACT_PROMPTS = {
  instructions:
    'You fill in fields from a text, exactly as the examples do. Reply with one line of JSON alone. Leave out each field that the text does not give, and reply {} if it gives none.',
  samples: 'The fields, with some values that they have had in other texts:',
  examples: 'Examples:',
  turn: 'Now do the same for this one.',
  text: 'Text',
};
