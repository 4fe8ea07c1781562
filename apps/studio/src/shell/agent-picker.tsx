import { useLocation } from 'wouter';
import type { AgentInfo } from '../api/types';

interface Props {
  agents: AgentInfo[];
  current: string;
  pathOf(agent: string): string;
}

export function AgentPicker({ agents, current, pathOf }: Props) {
  const [, navigate] = useLocation();
  return (
    <select aria-label="Agent" value={current} onChange={({ target }) => navigate(pathOf(target.value))}>
      {agents.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
