import { ArrowRightLeft, BookOpen, CornerDownRight, Shrink, Split, TriangleAlert } from 'lucide-react';
import type { Notice } from './story';

const LOOKS = {
  route: [Split, 'Router'],
  fallback: [CornerDownRight, 'Fallback'],
  warning: [TriangleAlert, 'Warning'],
  rulebook: [BookOpen, 'Learned'],
  handoff: [ArrowRightLeft, 'Hand-off'],
  compaction: [Shrink, 'Compacted'],
} as const;

export function Notices({ notices }: { notices: Notice[] }) {
  if (!notices.length) return null;
  return (
    <ul className="notices" aria-label="Notices">
      {notices.map(({ kind, text, times }) => {
        const [Icon, label] = LOOKS[kind];
        return (
          <li key={text} data-kind={kind}>
            <Icon />
            <p>
              <b>{label}</b> {text} {times > 1 && `(${times} times)`}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
