import {
  Ban,
  Check,
  Circle,
  CircleDashed,
  LoaderCircle,
  type LucideIcon,
  Minus,
  Pause,
  Scissors,
  TriangleAlert,
  X,
} from 'lucide-react';

type Tone = 'good' | 'bad' | 'wary' | 'live' | 'quiet';

const LOOKS: [LucideIcon, Tone, ...states: string[]][] = [
  [Check, 'good', 'completed', 'ok', 'chosen', 'approved', 'answered', 'won'],
  [Check, 'quiet', 'done'],
  [X, 'bad', 'failed', 'error'],
  [Ban, 'wary', 'denied'],
  [LoaderCircle, 'live', 'running', 'started', 'racing'],
  [Pause, 'wary', 'paused', 'waiting'],
  [TriangleAlert, 'wary', 'limited', 'interrupted', 'unknown', 'may have run'],
  [Minus, 'quiet', 'cancelled', 'skipped', 'stopped', 'not run', 'dropped'],
  [Scissors, 'quiet', 'pruned'],
  [CircleDashed, 'quiet', 'pending', 'not reached', 'queued', 'checking'],
];
const BY_STATE = new Map(LOOKS.flatMap(([Icon, tone, ...states]) => states.map((state) => [state, { Icon, tone }])));

/** States are open-ended, and one that is not known here is a plain ring. */
export function StateIcon({ state = '' }: { state?: string }) {
  const { Icon, tone } = BY_STATE.get(state) ?? { Icon: Circle, tone: 'quiet' };
  return <Icon className={tone === 'live' ? 'live spin' : tone} />;
}

export function Status({ state }: { state: string }) {
  return (
    <span className="status">
      <StateIcon state={state} />
      {state}
    </span>
  );
}
