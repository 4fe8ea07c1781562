import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';

export interface Tab {
  name: string;
  count?: number;
  panel: ReactNode;
}

/** Shows the first tab until another is picked. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  const id = useId();
  const [picked, pick] = useState<string>();
  const current = Math.max(
    0,
    tabs.findIndex(({ name }) => name === picked),
  );

  function move({ key, currentTarget }: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = (current + step + tabs.length) % tabs.length;
    pick(tabs[next]?.name);
    currentTarget.querySelectorAll('button')[next]?.focus();
  }

  return (
    <div className="tabs">
      <div role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map(({ name, count }, at) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`${id}-${at}`}
            aria-selected={at === current}
            aria-controls={id}
            tabIndex={at === current ? 0 : -1}
            onClick={() => pick(name)}
          >
            {name}
            {!!count && <small>{count.toLocaleString('en')}</small>}
          </button>
        ))}
      </div>
      <div role="tabpanel" id={id} aria-labelledby={`${id}-${current}`}>
        {tabs[current]?.panel}
      </div>
    </div>
  );
}
