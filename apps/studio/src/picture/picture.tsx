import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { count, plural, score } from '../parts/format';
import { Plain } from '../parts/plain';
import { Status } from '../parts/status';
import { Canvas } from './canvas';
import { type Graph, type GraphNode, only, winningPath } from './graph';
import { layOut } from './layout';

const ZOOM = { step: 1.3, least: 0.3, most: 2 };

/** Shows one graph at a time, as a run may have hundreds of sub-runs. */
export function Pictures({ graphs }: { graphs: Graph[] }) {
  const [scope, setScope] = useState<string>();
  const graph = graphs.find((each) => each.scope === scope) ?? graphs[0];
  return (
    <>
      {graphs.length > 1 && (
        <select
          className="scopes"
          aria-label="Sub-run"
          value={graph?.scope}
          onChange={({ target }) => setScope(target.value)}
        >
          {graphs.map(({ scope }) => (
            <option key={scope} value={scope}>
              {scope || 'The run itself'}
            </option>
          ))}
        </select>
      )}
      {graph && <Picture key={graph.scope} all={graph.nodes} />}
    </>
  );
}

function Picture({ all }: { all: GraphNode[] }) {
  const [zoom, setZoom] = useState(1);
  const [pathOnly, setPathOnly] = useState(false);
  const [picked, pick] = useState<string>();
  const winners = useMemo(() => winningPath(all), [all]);
  const nodes = useMemo(() => (pathOnly ? only(all, winners) : all), [all, winners, pathOnly]);
  // Most updates change a state or a score, and need no new layout.
  const shape = useMemo(() => JSON.stringify(nodes.map(({ id, parents }) => [id, parents])), [nodes]);
  const layout = useMemo(() => layOut(JSON.parse(shape)), [shape]);
  const selected = nodes.find(({ id }) => id === picked) ?? nodes.findLast(({ id }) => winners.has(id)) ?? nodes[0];
  const tally = (state: string) => all.filter((node) => node.state === state).length;
  const losses = ['pruned', 'failed', 'skipped'].filter(tally).map((state) => `${count(tally(state))} ${state}`);

  return (
    <figure className="picture">
      <div className="picture-bar">
        <span>{[plural(all.length, 'node'), ...losses].join(' · ')}</span>
        {(winners.size > 0 || pathOnly) && (
          <label title="Show only the winning path">
            <input type="checkbox" checked={pathOnly} onChange={() => setPathOnly(!pathOnly)} /> Path only
          </label>
        )}
        <button
          type="button"
          className="icon"
          aria-label="Zoom out"
          disabled={zoom < ZOOM.least}
          onClick={() => setZoom(zoom / ZOOM.step)}
        >
          <ZoomOut />
        </button>
        <button
          type="button"
          className="icon"
          aria-label="Zoom in"
          disabled={zoom > ZOOM.most}
          onClick={() => setZoom(zoom * ZOOM.step)}
        >
          <ZoomIn />
        </button>
      </div>
      {selected && (
        <>
          <Canvas
            key={`${pathOnly}`}
            nodes={nodes}
            layout={layout}
            winners={winners}
            selected={selected.id}
            zoom={zoom}
            onSelect={pick}
          />
          <Details node={selected} picked={picked} />
        </>
      )}
    </figure>
  );
}

function Details({ node, picked }: { node: GraphNode; picked: string | undefined }) {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => void (picked && ref.current?.scrollIntoView({ block: 'nearest' })), [picked]);
  const several = node.visits.length > 1;
  return (
    <figcaption ref={ref}>
      <div className="facts">
        <span>Node {node.id}</span>
        {node.state && <Status state={node.state} />}
        {node.score !== undefined && <span>Score {score(node.score)}</span>}
        {node.tool && <code>{node.tool}</code>}
      </div>
      <Plain text={node.text} />
      {node.visits.map(({ state = '', observation }, at) => (
        <div key={at} className="visit">
          {several && (
            <small>
              Visit {at + 1} <Status state={state} />
            </small>
          )}
          {observation && <Plain className="verbatim observation" text={observation} />}
        </div>
      ))}
    </figcaption>
  );
}
