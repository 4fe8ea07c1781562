import { useQuery } from '@tanstack/react-query';
import { CircleStop, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { EvaluationResponse, EvaluationSummary } from '../api/types';
import { useAction } from '../api/use-action';
import { ActionButton } from '../parts/action-button';
import { moment } from '../parts/format';
import { Problem } from '../parts/states';
import { useKeptScroll } from '../parts/use-kept-scroll';
import { inFormTerms } from './form-terms';

interface Props {
  /** Names the list, and is the key of its query. */
  label: string;
  newLabel: string;
  id: string | undefined;
  pathOf(id?: string): string;
  list(): Promise<EvaluationSummary[]>;
  children: ReactNode;
}

/** What Compare and Learn share: the earlier ones at the side, and one of them or a form beside. */
export function Frame({ label, newLabel, id, pathOf, list, children }: Props) {
  const { data } = useQuery({
    queryKey: ['evaluations', label],
    queryFn: list,
    refetchInterval: ({ state }) => (state.data?.[0]?.status === 'running' ? 700 : 5000),
  });
  const scroll = useKeptScroll(pathOf(id));
  return (
    <div className="split">
      <aside>
        <div className="side-head">
          <Link className="button" href={pathOf()}>
            <Plus /> {newLabel}
          </Link>
        </div>
        <nav className="side-list" aria-label={label}>
          {data?.map((each) => (
            <Link key={each.id} href={pathOf(each.id)} aria-current={each.id === id}>
              <b>
                {each.agent_id} on {each.file}
              </b>
              <small>
                {each.status} · {moment(each.started_at)}
              </small>
            </Link>
          ))}
        </nav>
      </aside>
      <div className="page" {...scroll}>
        {children}
      </div>
    </div>
  );
}

export function Heading({
  of,
  cancel,
  children,
}: {
  of: EvaluationResponse;
  cancel(): Promise<unknown>;
  children?: ReactNode;
}) {
  const cancelling = useAction(cancel);
  return (
    <>
      <header className="page-head">
        <h1>
          {of.agent_id} on {of.file}
        </h1>
        {of.status === 'running' && (
          <ActionButton onClick={cancelling.mutate}>
            <CircleStop /> Cancel
          </ActionButton>
        )}
        {children}
      </header>
      <Problem error={of.error ?? cancelling.error} />
      {of.warnings.map((warning) => (
        <p key={warning} className="wary">
          {inFormTerms(warning)}
        </p>
      ))}
    </>
  );
}
