import type { JsonObject } from '@mull/core';
import { visible } from '../parts/format';
import { JsonText } from '../parts/json-text';

/** A write's arguments, each in full, less those that its group shows once for all. */
export function Fields({ input, except = {} }: { input: JsonObject; except?: JsonObject }) {
  return (
    <span className="fields">
      {Object.entries(input)
        .filter(([field]) => !Object.hasOwn(except, field))
        .map(([field, value]) => (
          <span key={field}>
            <small>{visible(field)}</small> <JsonText value={value} line />{' '}
          </span>
        ))}
    </span>
  );
}
