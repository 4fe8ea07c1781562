import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef } from 'react';

/** Up to here a list is drawn whole, so that the browser can search it. */
const WHOLE = 150;

interface Props<T> {
  label: string;
  items: readonly T[];
  /** A first guess, in pixels. */
  rowHeight: number;
  keyOf(item: T): string;
  children(item: T): ReactNode;
}

export function LongList<T>(props: Props<T>) {
  const { label, items, keyOf, children } = props;
  if (items.length > WHOLE) return <Windowed {...props} />;
  return (
    <ol className="rows" aria-label={label}>
      {items.map((item) => (
        <li key={keyOf(item)}>{children(item)}</li>
      ))}
    </ol>
  );
}

function Windowed<T>({ label, items, rowHeight, keyOf, children }: Props<T>) {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  return (
    <div className="window" ref={scroller}>
      <ol className="rows" aria-label={label} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <li
            key={keyOf(items[index] as T)}
            ref={rows.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            style={{ top: start }}
          >
            {children(items[index] as T)}
          </li>
        ))}
      </ol>
    </div>
  );
}
