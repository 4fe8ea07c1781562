import { readToken } from './token';
import type { ApiError, Routes } from './types';

class RequestError extends Error {
  /** 0 when the server could not be reached. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const statusOf = (error: unknown) => (error instanceof RequestError ? error.status : undefined);

type Field<Route extends keyof Routes, Key extends string> = Routes[Route] extends { [K in Key]: infer T } ? T : never;

interface Options<Route extends keyof Routes> {
  /** Fills the route's `:name` parts. */
  params?: Record<string, string>;
  query?: Field<Route, 'query'>;
  body?: Field<Route, 'body'>;
  signal?: AbortSignal;
}

export async function send<Route extends keyof Routes>(route: Route, options: Options<Route> = {}): Promise<Response> {
  const { params = {}, query, body, signal } = options;
  const [method, pattern = ''] = route.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name] ?? ''));
  const url = new URL(`api/v1${path}`, location.href);
  for (const [key, value] of Object.entries(query ?? {}))
    if (value !== undefined) url.searchParams.set(key, `${value}`);

  const token = readToken();
  if (/[^ -~]/.test(token)) throw new RequestError(401, 'A token holds only ASCII characters.');
  const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body), signal }).catch(() => {
    throw new RequestError(0, 'The server cannot be reached. Check that mull serve is still running.');
  });
  if (response.ok) return response;
  const refusal: Partial<ApiError> = await response.json().catch(() => ({}));
  throw new RequestError(response.status, refusal.error?.message ?? `The server answered ${response.status}.`);
}

export const call = async <Route extends keyof Routes>(
  route: Route,
  options?: Options<Route>,
): Promise<Routes[Route]['response']> => (await send(route, options)).json();
