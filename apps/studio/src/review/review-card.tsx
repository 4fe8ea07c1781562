import type { Decision } from '@mull/core';
import { ListChecks } from 'lucide-react';
import { useRef } from 'react';
import { call } from '../api/client';
import { useAction } from '../api/use-action';
import { ActionButton } from '../parts/action-button';
import { count, plural } from '../parts/format';
import { LongList } from '../parts/long-list';
import { Problem } from '../parts/states';
import { useDraft } from '../parts/use-draft';
import type { Asked } from '../run/use-asked';
import type { LiveRun } from '../run/use-live-run';
import { type Group, groupsOf, tally } from './groups';
import { GroupRow, StepRow } from './rows';
import { type Choice, type Step, withChoices } from './steps';

interface Draft {
  choices?: Record<string, Choice | undefined>;
  reason?: string;
}

/** A plan's writes in order, to approve, edit or drop. Once they are decided, it is the receipt. */
export function ReviewCard({ name, steps: asked, live }: { name: string; steps: Asked[]; live: LiveRun }) {
  const ref = useRef<HTMLElement>(null);
  const [draft = {}, setDraft] = useDraft<Draft>(`review ${live.id} ${name}`);
  const steps = withChoices(asked, draft.choices ?? {});
  const open = steps.filter(({ state }) => state === 'waiting');
  const kept = open.filter(({ choice, needs }) => !choice.dropped && !needs);
  const waiting = open.length > 0;
  const choose = (some: Step[], choice: Choice) => {
    const changed = some.map((step) => [step.id, { ...step.choice, ...choice }]);
    setDraft({ ...draft, choices: { ...draft.choices, ...Object.fromEntries(changed) } });
  };

  const action = useAction(async (approving: boolean) => {
    const broken = approving && kept.find(({ problem }) => problem);
    if (broken) throw new Error(`Step ${broken.step}: ${broken.problem}`);
    const denial = { approved: false, reason: draft.reason?.trim() || undefined };
    const decide = ({ choice, edit }: Step): Decision =>
      approving && !choice.dropped ? { approved: true, input: edit } : denial;
    const approvals = Object.fromEntries(open.map((step) => [step.id, decide(step)]));
    // The buttons are about to go, and the focus must not go with them.
    ref.current?.focus({ preventScroll: true });
    await live
      .act(() => call('POST /runs/:id/resume', { params: { id: live.id }, body: { approvals } }))
      .catch((error: Error) => {
        // The server names a call by its id, and the card by its step.
        const at = open.find(({ id }) => error.message.startsWith(`approvals["${id}"]`));
        throw at ? new Error(error.message.replace(`approvals["${at.id}"]`, `Step ${at.step}`)) : error;
      });
  }, waiting);

  const groups = groupsOf(steps);
  const rows = groups.flatMap((group): { group: Group<Step>; step?: Step }[] => [
    ...(group.writes.length > 1 ? [{ group }] : []),
    ...group.writes.map((step) => ({ group, step })),
  ]);
  const whys = new Set(steps.map(({ why }) => why));
  const [commonWhy] = whys.size === 1 ? whys : [];
  return (
    <section
      ref={ref}
      className="review"
      tabIndex={-1}
      aria-label={waiting ? 'Review' : 'Receipt'}
      data-waiting={waiting}
    >
      <header>
        <p role={waiting ? 'alert' : undefined} className="card-head">
          <ListChecks />{' '}
          {waiting ? `Review ${plural(open.length, 'write')}` : `Receipt for ${plural(steps.length, 'write')}`}
        </p>
        <p className="tally" role="status">
          {tally(steps.map((step) => (waiting ? step.name : step.state)))}
        </p>
        {waiting && commonWhy && <p className="wary">{commonWhy}</p>}
      </header>
      <div className="writes">
        <LongList
          label="Writes"
          items={rows}
          rowHeight={37}
          keyOf={({ group, step }) => step?.id ?? `group ${group.writes[0]?.id}`}
        >
          {({ group, step }) =>
            step ? (
              <StepRow step={step} group={group} why={commonWhy ? undefined : step.why} choose={choose} />
            ) : (
              <GroupRow group={group} choose={choose} />
            )
          }
        </LongList>
      </div>
      {waiting && (
        <div className="actions">
          <ActionButton
            className="primary"
            disabled={action.isPending || !kept.length}
            onClick={() => action.mutate(true)}
          >
            {kept.length === open.length ? 'Approve all' : `Approve ${count(kept.length)} of ${count(open.length)}`}
          </ActionButton>
          <ActionButton disabled={action.isPending} onClick={() => action.mutate(false)}>
            Deny all
          </ActionButton>
          <input
            aria-label="Reason, for what you drop or deny"
            placeholder="Reason, for what you drop or deny"
            value={draft.reason ?? ''}
            onChange={({ target }) => setDraft({ ...draft, reason: target.value })}
          />
        </div>
      )}
      <Problem error={action.error} />
    </section>
  );
}
