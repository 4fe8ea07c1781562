import { diffArrays } from 'diff';
import { Equal } from 'lucide-react';
import { useMemo } from 'react';
import { LongList } from '../parts/long-list';
import { Empty, Problem } from '../parts/states';
import { linesOf } from './merge';

const TIMEOUT_MS = 1000;

function compare(before: string, after: string) {
  let [old, now] = [0, 0];
  return diffArrays(linesOf(before), linesOf(after), { timeout: TIMEOUT_MS })?.flatMap(({ value, added, removed }) =>
    value.map((text) => ({ text, added, removed, old: added ? '' : ++old, now: removed ? '' : ++now })),
  );
}

export function Diff({ before, after }: { before: string; after: string }) {
  const lines = useMemo(() => compare(before, after), [before, after]);
  if (!lines)
    return <Problem error={{ message: 'These versions differ too much to compare. Read each under Text.' }} />;
  if (!lines.some(({ added, removed }) => added || removed))
    return <Empty icon={Equal} title="The rules are the same" />;
  return (
    <div className="diff">
      <LongList label="Lines" items={lines} rowHeight={26} keyOf={({ old, now }) => `${old} ${now}`}>
        {({ text, added, removed, old, now }) => {
          const Text = added ? 'ins' : removed ? 'del' : 'span';
          return (
            <div className="line" data-change={Text}>
              <small>{old}</small>
              <small>{now}</small>
              <i>{added ? '+' : removed && '−'}</i>
              <Text>{text}</Text>
            </div>
          );
        }}
      </LongList>
    </div>
  );
}
