import type { TaskOutcome } from '@mull/compare';
import { mean, type NamedTask, scoreOf } from '@mull/compare/evaluation';
import type { AgentOptions } from '@mull/core';
import type { Lesson } from './apply/learned.js';
import type { Candidate } from './candidates.js';
import type { Standing } from './events.js';
import type { Runner } from './runner.js';
import { folds } from './split.js';

const ROUND = 8;
const MOST_TASKS = 48;
/** A candidate is out once it trails another by this many tasks. */
const HOPELESS = 3;
/** After this many tasks, a candidate must be ahead of those before it to stay in. */
const GRACE = 16;

/** A wrong write costs as much as a right answer gains, so an agent that changes nothing beats one that often does harm. */
export const worthOf = (outcome: TaskOutcome) => scoreOf(outcome) - Number(!!outcome.wrongWrite);

export const lessonFrom = ({ pool, lesson }: Candidate, tasks: readonly NamedTask[]) =>
  lesson(tasks.flatMap((task) => pool?.get(task) ?? []));

/** Scores candidates on training tasks, each with examples from the other tasks only, and remembers every outcome. */
export class Track {
  private readonly outcomes = new Map<Candidate, Map<NamedTask, TaskOutcome>>();
  private readonly agents = new Map<Candidate, AgentOptions[]>();
  private readonly folds;

  constructor(
    private readonly runner: Runner,
    readonly tasks: readonly NamedTask[],
    private readonly agentFor: (lesson: Lesson) => AgentOptions,
  ) {
    this.folds = folds(tasks);
  }

  /** In the order of the tasks, whatever order the runs ended in. */
  results(candidate: Candidate): [NamedTask, TaskOutcome][] {
    const own = this.outcomes.get(candidate);
    return this.tasks.filter((task) => own?.has(task)).map((task) => [task, own?.get(task) as TaskOutcome]);
  }

  /** What the runs of two candidates were worth, on the tasks that both have done. */
  paired(one: Candidate, other: Candidate): [number[], number[]] {
    const shared = this.results(one).filter(([task]) => this.outcomes.get(other)?.has(task));
    return [
      shared.map(([, outcome]) => worthOf(outcome)),
      shared.map(([task]) => worthOf(this.outcomes.get(other)?.get(task) as TaskOutcome)),
    ];
  }

  /** By how many tasks one is ahead of the other. */
  lead(one: Candidate, other: Candidate): number {
    const [own, others] = this.paired(one, other);
    return own.reduce((sum, score, at) => sum + score - (others[at] ?? 0), 0);
  }

  /** Runs a race's first round, which the race will not pay for again, and gives the candidates that it rules out. */
  async screen(candidates: readonly Candidate[]): Promise<Candidate[]> {
    await this.run(candidates, this.tasks.slice(0, ROUND));
    return candidates.filter((one) => this.isHopeless(one, candidates));
  }

  /**
   * Runs the candidates round by round, and drops those that fall behind. They come in order of preference: a later one
   * wins only by a clear lead. None wins if the budget ends before any has done a task.
   */
  async race(candidates: readonly Candidate[], tasks: readonly NamedTask[]): Promise<Candidate | undefined> {
    const course = tasks.slice(0, MOST_TASKS);
    let racing = [...candidates];
    let done = 0;
    while (true) {
      const round = course.slice(done, done + ROUND);
      const finished = await this.run(racing, round);
      racing = racing.filter((one) => this.outcomes.has(one));
      if (!racing.length) return undefined;
      done += round.length;
      const trails = (one: Candidate, at: number) =>
        this.isHopeless(one, racing) ||
        (done >= GRACE && racing.slice(0, at).some((other) => this.lead(other, one) >= 0));
      const ahead = racing.filter((one, at) => !trails(one, at));
      if (ahead.length) racing = ahead;
      const over = !finished || racing.length < 2 || done >= course.length;
      const margin = Math.max(0.5, done / GRACE);
      if (over) racing = [racing.reduce((best, next) => (this.lead(next, best) >= margin ? next : best))];
      this.announce(candidates, racing, over ? 'won' : 'racing');
      if (over) return racing[0];
    }
  }

  private isHopeless(one: Candidate, field: readonly Candidate[]): boolean {
    return field.some((other) => this.lead(other, one) >= HOPELESS);
  }

  /** False if the budget ran out first. Task by task, so that those left can still be compared. */
  private async run(candidates: readonly Candidate[], tasks: readonly NamedTask[]): Promise<boolean> {
    const jobs = tasks.flatMap((task) =>
      candidates
        .filter((candidate) => !this.outcomes.get(candidate)?.has(task))
        .map((candidate) => ({ candidate, task, name: candidate.name, agent: this.agent(candidate, task) })),
    );
    const outcomes = await this.runner.run(jobs);
    for (const job of jobs) {
      const outcome = outcomes.get(job);
      if (outcome)
        this.outcomes.set(job.candidate, (this.outcomes.get(job.candidate) ?? new Map()).set(job.task, outcome));
    }
    return outcomes.size === jobs.length;
  }

  private agent(candidate: Candidate, task: NamedTask): AgentOptions {
    const agents =
      this.agents.get(candidate) ?? this.folds.map(({ rest }) => this.agentFor(lessonFrom(candidate, rest)));
    this.agents.set(candidate, agents);
    return agents[this.folds.findIndex(({ held }) => held.includes(task))] as AgentOptions;
  }

  private announce(all: readonly Candidate[], ahead: readonly Candidate[], state: Standing['state']): void {
    const standings = all.map((candidate): Standing => {
      const scores = this.results(candidate).map(([, outcome]) => scoreOf(outcome));
      const accuracy = mean(scores) || 0;
      return {
        candidate: candidate.name,
        tasks: scores.length,
        accuracy,
        state: ahead.includes(candidate) ? state : 'dropped',
      };
    });
    this.runner.emit({ type: 'standings', standings });
  }
}
