import { score } from '../parts/format';
import { Plain } from '../parts/plain';
import { Status } from '../parts/status';
import type { GraphNode } from './graph';
import { NODE, type Point } from './layout';

interface Props {
  id: string;
  node: GraphNode;
  place: Point;
  winner: boolean;
  selected: boolean;
  onSelect(id: string): void;
}

export function NodeCard({ id, node, place, winner, selected, onSelect }: Props) {
  const failures = node.visits.filter(({ state }) => state === 'failed').length;
  return (
    // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list box holds the focus and the keys.
    <div
      id={id}
      className="node"
      role="option"
      aria-selected={selected}
      data-state={node.state}
      data-winner={winner}
      style={{ left: place.x, top: place.y, ...NODE }}
      onClick={() => onSelect(node.id)}
    >
      <Plain className="" text={node.text.slice(0, 160)} />
      <div>
        {node.state && <Status state={node.state} />}
        {node.visits.length > 1 && <span>{node.visits.length} visits</span>}
        {failures > 0 && node.visits.length > 1 && <span className="bad">{failures} failed</span>}
        {node.tool && <code>{node.tool}</code>}
        {node.score !== undefined && (
          <span className="score">
            {node.score >= 0 && node.score <= 1 && (
              <i>
                <i style={{ width: `${node.score * 100}%` }} />
              </i>
            )}
            {score(node.score)}
          </span>
        )}
      </div>
    </div>
  );
}
