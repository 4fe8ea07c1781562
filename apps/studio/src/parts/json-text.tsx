import { directionOf, hasRightToLeft } from './direction';
import { json, jsonLine } from './format';

/** JSON in which each string runs in its own direction, so that Arabic reads in order and moves nothing around it. */
export function JsonText({ value, line }: { value: unknown; line?: boolean }) {
  const text = (line ? jsonLine : json)(value);
  if (!hasRightToLeft(text)) return text;
  return text.split(/("(?:[^"\\]|\\.)*")/).map((piece, at) =>
    at % 2 ? (
      <bdi key={at} dir={directionOf(piece) ?? 'ltr'}>
        {piece}
      </bdi>
    ) : (
      piece
    ),
  );
}
