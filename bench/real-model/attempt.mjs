/** Puts one question to one arm. Requests and tokens are counted on the wire, and calls where the tools run. */
export async function attempt(arm, question, complete) {
  const calls = [];
  const requests = [];
  const stop = new AbortController();
  let outage;

  const tools = question.tools.map((tool) => ({
    ...tool,
    execute(input) {
      calls.push({ name: tool.name, input });
      return tool.execute(input);
    },
  }));

  async function fetch(_url, init) {
    if (question.endsAtFirstCall && calls.length) stop.abort();
    stop.signal.throwIfAborted();
    const { status, body, reused } = await complete(JSON.parse(init.body)).catch((error) => {
      outage = error;
      stop.abort();
      throw error;
    });
    const { prompt_tokens: input = 0, completion_tokens: output = 0 } = body.usage ?? {};
    requests.push({ input, output, reused, reply: body.choices?.[0].message ?? body.error });
    return Response.json(body, { status });
  }

  const wire = { baseURL: 'http://127.0.0.1/v1', fetch, signal: stop.signal };
  const { answer, ending } = await arm({ ...question, tools }, wire);
  // A server that has gone away says nothing about the arm.
  if (outage) throw outage;
  const right = question.isRight({ calls, answer });
  return { right, ending: stop.signal.aborted ? 'called' : ending, answer, calls, requests };
}
