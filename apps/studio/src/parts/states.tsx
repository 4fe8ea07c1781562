import { CircleAlert, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function Empty({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <Icon className="emblem" />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Problem({ error, retry }: { error?: { message: string } | null; retry?: () => unknown }) {
  if (!error) return null;
  return (
    <div className="problem" role="alert">
      <CircleAlert />
      <p>{error.message}</p>
      {retry && (
        <button type="button" onClick={() => retry()}>
          Try again
        </button>
      )}
    </div>
  );
}

/** Stands in for data that has not come: a spinner, or why it will not. */
export function Awaiting({ query }: { query: { error: Error | null; refetch(): unknown } }) {
  if (query.error) return <Problem error={query.error} retry={query.refetch} />;
  return (
    <p className="loading" role="status">
      <LoaderCircle className="spin" /> Loading
    </p>
  );
}
