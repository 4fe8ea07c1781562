import { Play, RotateCw } from 'lucide-react';
import { useState } from 'react';
import { call } from '../api/client';
import type { PendingCall } from '../api/types';
import { useAction } from '../api/use-action';
import { ActionButton } from '../parts/action-button';
import { Problem } from '../parts/states';
import { ApprovalCard, QuestionCard } from './call-card';
import type { LiveRun } from './use-live-run';

/** The run was refused as it stood, so going on from its last good step would only fail again. */
const FINAL = /^(guardrail|empty_task)$/;

/** What a run needs from a person: an answer to each waiting call, or a push to go on. */
export function Controls({ live }: { live: LiveRun }) {
  const { id, record, story } = live;
  const status = record.data?.run.status;
  // A card that has been decided, here or in another tab, keeps its place.
  const [cards, setCards] = useState<PendingCall[]>([]);
  const keyOf = ({ id, external, input }: PendingCall) => JSON.stringify([id, external, input]);
  const fresh = record.data?.pending.filter((asked) => !cards.some((card) => keyOf(card) === keyOf(asked))) ?? [];
  if (fresh.length) setCards([...cards.filter((card) => !fresh.some(({ id }) => id === card.id)), ...fresh]);

  const retry = status === 'failed' && !FINAL.test(story.result?.error?.code ?? '');
  const resume = useAction(
    () => live.act(() => call('POST /runs/:id/resume', { params: { id }, body: { retry } })),
    status,
  );
  return (
    <>
      {cards.map((asked) => {
        const Card = asked.external ? QuestionCard : ApprovalCard;
        return <Card key={keyOf(asked)} asked={asked} live={live} />;
      })}
      {(retry || status === 'interrupted' || status === 'cancelled') && (
        <div className="actions">
          <ActionButton key={status} disabled={resume.isPending} onClick={resume.mutate}>
            {retry ? <RotateCw /> : <Play />} {retry ? 'Try again' : 'Resume'}
          </ActionButton>
        </div>
      )}
      <Problem error={resume.error} />
    </>
  );
}
