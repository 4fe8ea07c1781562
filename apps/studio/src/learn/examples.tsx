import type { Example } from '@mull/core';
import { Code } from '../parts/copy-button';
import { JsonText } from '../parts/json-text';
import { LongList } from '../parts/long-list';
import { Plain } from '../parts/plain';

export function Examples({ examples }: { examples: readonly Example[] }) {
  return (
    <LongList label="Examples" items={[...examples.entries()]} rowHeight={38} keyOf={([at]) => `${at}`}>
      {([, { input, answer, program, calls = [] }]) => (
        <div className="example">
          <Plain text={input} />
          <div>
            {program && <Code text={program} />}
            {!program &&
              calls.map(({ name, input }, at) => (
                <p key={at} className="mono">
                  <b>{name}</b> <JsonText value={input} line />
                </p>
              ))}
            {typeof answer === 'string' ? (
              <Plain text={answer} />
            ) : (
              answer !== undefined && (
                <p className="mono">
                  <JsonText value={answer} line />
                </p>
              )
            )}
          </div>
        </div>
      )}
    </LongList>
  );
}
