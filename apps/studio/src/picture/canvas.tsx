import { type KeyboardEvent, useEffectEvent, useId, useLayoutEffect } from 'react';
import type { GraphNode } from './graph';
import { type Layout, NODE, type Point } from './layout';
import { neighbour } from './neighbour';
import { NodeCard } from './node-card';
import { useViewport } from './use-viewport';

/** A picture shrinks to fit its box only while it can still be read. */
const LEAST_FIT = 0.85;
/** On a phone it would not fit anyway, so it is not shrunk at all. */
const NARROW_PX = 600;
/** Up to here everything is drawn. In a larger picture, only what is near the view. */
const WHOLE = 200;

interface Props {
  nodes: GraphNode[];
  layout: Layout;
  winners: Set<string>;
  selected: string;
  /** A factor on the fitted size. */
  zoom: number;
  onSelect(id: string): void;
}

export function Canvas({ nodes, layout, winners, selected, zoom, onSelect }: Props) {
  const id = useId();
  const { ref, view, drag } = useViewport();
  const { width, height, places, edges } = layout;
  const scale = zoom * Math.max(view.width < NARROW_PX ? 1 : LEAST_FIT, Math.min(1, view.width / width));

  const reveal = useEffectEvent((node: string, factor: number) => {
    const [box, place] = [ref.current, places.get(node)];
    if (!box || !place) return;
    const along = (start: number, size: number, scrolled: number, room: number) =>
      start >= scrolled && start + size <= scrolled + room ? scrolled : start + (size - room) / 2;
    box.scrollTo(
      along(place.x * factor, NODE.width * factor, box.scrollLeft, box.clientWidth),
      along(place.y * factor, NODE.height * factor, box.scrollTop, box.clientHeight),
    );
  });
  useLayoutEffect(() => reveal(selected, scale), [selected, scale]);

  function move(event: KeyboardEvent) {
    if (!event.key.startsWith('Arrow') || event.altKey || event.metaKey) return;
    event.preventDefault();
    onSelect(neighbour(layout, winners, selected, event.key) ?? selected);
  }

  const near = ({ x, y }: Point) =>
    Math.abs(x * scale - view.left - view.width / 2) < view.width + NODE.width &&
    Math.abs(y * scale - view.top - view.height / 2) < view.height;
  const drawn = nodes.filter(
    (node) => nodes.length <= WHOLE || node.id === selected || near(places.get(node.id) as Point),
  );
  const byId = new Map(drawn.map((node) => [node.id, node]));
  const lines = edges.filter(({ from, to }) => byId.has(to) || (byId.has(from) && winners.has(to)));
  const leaving = edges.filter(({ from, to }) => byId.has(from) && !byId.has(to)).slice(0, WHOLE);

  return (
    <div
      ref={ref}
      className="canvas"
      role="listbox"
      aria-label="Nodes. Arrow keys move between them."
      aria-activedescendant={`${id}-${encodeURIComponent(selected)}`}
      tabIndex={0}
      onKeyDown={move}
    >
      <div className="sheet" style={{ width: width * scale, height: height * scale }} onPointerMove={drag}>
        <div style={{ transform: `scale(${scale})` }}>
          <svg aria-hidden="true">
            <marker id={id} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="5" markerHeight="5" orient="auto">
              <path d="M0,0L8,4L0,8z" />
            </marker>
            <path className="edge" d={leaving.map(({ path }) => path).join('')} />
            {lines.map(({ from, to, path }) => (
              <path
                key={JSON.stringify([from, to])}
                className="edge"
                d={path}
                data-state={byId.get(to)?.state}
                data-winner={winners.has(from) && winners.has(to)}
                markerEnd={layout.isTree ? undefined : `url(#${id})`}
              />
            ))}
          </svg>
          {drawn.map((node) => (
            <NodeCard
              key={node.id}
              id={`${id}-${encodeURIComponent(node.id)}`}
              node={node}
              place={places.get(node.id) as Point}
              winner={winners.has(node.id)}
              selected={node.id === selected}
              onSelect={onSelect}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
