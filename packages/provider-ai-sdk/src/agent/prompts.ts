/** The task of a new run that takes up a reply whose own run cannot be resumed. */
export const CONTINUE = 'Continue from the results above. Do not repeat a call that has a result.';
