import { MullError } from '@mull/core';
import { type Client, isGrpcDeadlineError, isGrpcServiceError } from '@temporalio/client';
import { defaultPayloadConverter, type Payload } from '@temporalio/common';
import { type Batch, REPORT, type Report, type RunInput, VERSION, WORKFLOW } from './protocol.js';

type Page = Awaited<ReturnType<Client['workflowService']['getWorkflowExecutionHistory']>>;
type HistoryEvent = NonNullable<NonNullable<Page['history']>['events']>[number];

/** A workflow's id is its run's. `runId` is Temporal's own, for one execution of it. */
interface Execution {
  workflowId: string;
  runId?: string;
}

interface FollowOptions {
  signal?: AbortSignal;
  /** `false` stops at what is there now. */
  wait?: boolean;
}

export type Recorded =
  | { input: RunInput; batch?: undefined }
  /** `reports` and `bytes` are the run's totals so far. */
  | { input?: undefined; batch: Batch; pass: number; reports: number; bytes: number };

const NOT_FOUND = 5;

export const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** A run's input, then its batches as they come, until the workflow closes. Needs no worker. */
export const follow = (client: Client, execution: Execution, options: FollowOptions = {}) =>
  readRecord(historyOf(client, execution, options), async (payloads) => {
    for (const codec of client.options.loadedDataConverter.payloadCodecs.toReversed())
      payloads = await codec.decode(payloads);
    return payloads;
  });

async function* historyOf(
  client: Client,
  execution: Execution,
  { signal, wait = true }: FollowOptions,
): AsyncGenerator<HistoryEvent> {
  const { namespace } = client.options;
  let nextPageToken: Uint8Array | undefined;
  do {
    signal?.throwIfAborted();
    const read = () =>
      client.workflowService.getWorkflowExecutionHistory({ namespace, execution, nextPageToken, waitNewEvent: wait });
    // The SDK never removes its listener, so each request gets a signal of its own.
    const page = await (signal ? client.withAbortSignal(AbortSignal.any([signal]), read) : read()).catch((cause) => {
      signal?.throwIfAborted();
      // A long poll that a busy server or a proxy let lapse.
      if (nextPageToken && isGrpcDeadlineError(cause)) return { nextPageToken, history: undefined };
      throw isGrpcServiceError(cause) && cause.code === NOT_FOUND ? unknownRun(execution.workflowId, cause) : cause;
    });
    yield* page.history?.events ?? [];
    ({ nextPageToken } = page);
  } while (nextPageToken?.length);
}

export const unknownRun = (id: string, cause?: unknown) =>
  new MullError('unknown_run', `Temporal has no record of run ${id}: check the id and the namespace.`, { cause });

export async function* readRecord(
  events: AsyncIterable<HistoryEvent> | Iterable<HistoryEvent>,
  decode: (payloads: Payload[]) => Promise<Payload[]> = async (payloads) => payloads,
): AsyncGenerator<Recorded> {
  async function open<T extends RunInput | Report>(payloads: Payload[] | null | undefined): Promise<T> {
    const [payload] = await decode(payloads ?? []);
    const value = payload && defaultPayloadConverter.fromPayload<T | null>(payload);
    if (value?.version === VERSION) return value;
    const fix = Number(value?.version) > VERSION ? 'upgrade it' : 'start runs with connectTemporal';
    throw new MullError(
      'bad_config',
      `The run is in format ${value?.version}, but this @mull/temporal reads format ${VERSION}: ${fix}.`,
    );
  }

  let [pass, text, reports, bytes] = [0, '', 0, 0];
  for await (const event of events) {
    const { workflowExecutionStartedEventAttributes: start, workflowExecutionSignaledEventAttributes: signal } = event;
    if (start && start.workflowType?.name !== WORKFLOW) throw unknownRun(start.workflowId ?? '');
    if (start) yield { input: await open<RunInput>(start.input?.payloads) };
    if (signal?.signalName !== REPORT) continue;
    const report = await open<Report>(signal.input?.payloads);
    reports++;
    bytes += sizeOf(report);
    // A pass's first report ends all earlier ones, along with any batch that they left half sent.
    if (report.pass < pass) continue;
    text = report.pass === pass ? text + report.text : report.text;
    ({ pass } = report);
    if (report.more) continue;
    yield { batch: JSON.parse(text), pass, reports, bytes };
    text = '';
  }
}
