export const CONTROLS = { input: 'Question column', expected: 'Answer column', decimal: 'Decimal mark' };

/** The reader of tasks names the command's flags, and the form has a control in place of each. */
export const inFormTerms = (message: string) =>
  message
    .replace('with --decimal , or --decimal .', `under ${CONTROLS.decimal}.`)
    .replace(/with --input (?=")/g, `by setting ${CONTROLS.input} to `)
    .replace(/with --(input|expected)\b/g, (_, flag: 'input' | 'expected') => `under ${CONTROLS[flag]}`)
    .replace('take some with --limit', 'upload fewer');
