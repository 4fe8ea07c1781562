const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

export const hasRightToLeft = (text: string) => RIGHT_TO_LEFT.test(text);

/** Goes by most of the words. A browser goes by the first letter, and so turns round Arabic that opens with "React". */
export function directionOf(text: string): 'rtl' | undefined {
  if (!hasRightToLeft(text)) return undefined;
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  return 2 * words.filter((word) => RIGHT_TO_LEFT.test(word)).length >= words.length ? 'rtl' : undefined;
}
