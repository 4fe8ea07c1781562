import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { call } from '../api/client';
import { followRun } from '../api/follow-run';
import { refresh } from '../api/queries';
import type { RunEvent } from '../api/types';
import { originOf } from './fork-origin';
import { tell } from './story';

/** A burst of events is drawn once. */
const DRAW_MS = 60;

/** A run's summary and its waiting calls, kept fresh. */
export const useRecord = (id: string) =>
  useQuery({
    queryKey: ['run', id],
    enabled: !!id,
    queryFn: async () => {
      // The events bring the result, which can be large.
      const { run, pending } = await call('GET /runs/:id', { params: { id } });
      return { run, pending };
    },
    refetchInterval: ({ state }) => (!!state.error || /^(running|paused)$/.test(state.data?.run.status ?? '')) && 1500,
  });

/** A run on the server, as it happens. Give the component that calls this the run's id as its key. */
export function useLiveRun(id: string) {
  const [events] = useState<RunEvent[]>([]);
  const [story, setStory] = useState(() => tell([]));
  const record = useRecord(id);

  const [acts, setActs] = useState(0);
  /** Asks something of the run, and catches up with what came of it. */
  async function act(request: () => Promise<unknown>): Promise<void> {
    await request().finally(() => Promise.all([refresh('run', id), refresh('runs')]));
    setActs((count) => count + 1);
  }

  // The stream ends whenever the run stops, so any change to the record is a reason to read on.
  const { run, pending = [] } = record.data ?? {};
  const stage =
    run && [run.status, run.status === 'running' || [run.durationMs, pending.map(({ id }) => id)], acts].join();
  const forkedAt = originOf(run)?.time;
  useEffect(() => {
    if (!stage) return;
    const stop = new AbortController();
    let timer: number | undefined;
    const draw = () => {
      clearTimeout(timer);
      timer = undefined;
      setStory((told) => (told.events === events.length ? told : tell(events, forkedAt)));
    };
    // The stream before this one may have brought events that it had not drawn yet.
    draw();
    void followRun(id, events, stop.signal, () => {
      timer ??= setTimeout(draw, DRAW_MS);
    }).then(() => {
      if (stop.signal.aborted) return;
      draw();
      if (stage.startsWith('running')) void Promise.all([refresh('run', id), refresh('runs')]);
    });
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [id, events, stage, forkedAt]);

  // A call has begun to wait, or another tab may have decided one.
  const open = story.spans.filter(({ decision, external, end }) => (decision || external) && end === undefined).length;
  useEffect(() => {
    if (story.asked || open) void refresh('run', id);
  }, [id, story.asked, open]);

  return { id, story, record, act };
}

export type LiveRun = ReturnType<typeof useLiveRun>;
