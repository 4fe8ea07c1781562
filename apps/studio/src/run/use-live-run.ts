import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { call } from '../api/client';
import { followRun } from '../api/follow-run';
import { refresh } from '../api/queries';
import type { RunEvent } from '../api/types';
import { tell } from './story';

/** A burst of events is drawn once. */
const DRAW_MS = 60;

/** A run on the server, as it happens. Give the component that calls this the run's id as its key. */
export function useLiveRun(id: string) {
  const [events] = useState<RunEvent[]>([]);
  const [story, setStory] = useState(() => tell([]));
  const record = useQuery({
    queryKey: ['run', id],
    queryFn: async () => {
      // The events bring the result, which can be large.
      const { run, pending } = await call('GET /runs/:id', { params: { id } });
      return { run, pending };
    },
    refetchInterval: ({ state }) => ['running', 'paused'].includes(state.data?.run.status ?? '') && 1500,
  });

  const settled = () => Promise.all([refresh('run', id), refresh('runs')]);
  const decide = useMutation({
    mutationFn: (body: { call_id: string; approved: boolean }) =>
      call('POST /chat/confirm', { body: { ...body, run_id: id } }),
    onSettled: settled,
  });
  const resume = useMutation({
    mutationFn: () => call('POST /runs/:id/resume', { params: { id }, body: {} }),
    onSettled: settled,
  });
  const cancel = useMutation({
    mutationFn: () => call('POST /chat/cancel', { body: { run_id: id } }),
    onSettled: settled,
  });

  // The stream ends whenever the run stops, so any change to the record is a reason to read on.
  const stage = record.data && `${record.data.run.status} ${decide.status} ${resume.status}`;
  useEffect(() => {
    if (!stage) return;
    const stop = new AbortController();
    let timer: number | undefined;
    const draw = () => {
      clearTimeout(timer);
      timer = undefined;
      setStory((told) => (told.events === events.length ? told : tell(events)));
    };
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
  }, [id, events, stage]);

  useEffect(() => {
    if (story.approvals) void refresh('run', id);
  }, [id, story.approvals]);

  return { story, record, decide, resume, cancel };
}

export type LiveRun = ReturnType<typeof useLiveRun>;
