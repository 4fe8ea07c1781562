import { ReviewCard } from '../review/review-card';
import { ApprovalCard, QuestionCard } from './call-card';
import { GoOn } from './go-on';
import { useAsked } from './use-asked';
import type { LiveRun } from './use-live-run';

/** What a run needs from a person: an answer to each waiting call or plan, or a push to go on. */
export function Controls({ live }: { live: LiveRun }) {
  const cards = Map.groupBy(useAsked(live), ({ id, plan }) => (plan ? `plan ${plan}` : `call ${id}`));
  return (
    <>
      {[...cards].map(([key, calls]) => {
        const [first] = calls;
        if (!first || first.plan) return <ReviewCard key={key} name={key} steps={calls} live={live} />;
        const Card = first.external ? QuestionCard : ApprovalCard;
        return <Card key={key} asked={first} live={live} />;
      })}
      <GoOn live={live} />
    </>
  );
}
