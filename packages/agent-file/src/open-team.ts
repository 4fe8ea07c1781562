import { dirname } from 'node:path';
import { direct, type Model } from '@mull/core';
import type { Member } from './assemble.js';
import { readSource, type Source } from './document/source.js';
import { findPeer } from './find-agents.js';
import { openModels } from './models.js';
import { type Problem, problemsOf } from './problem.js';
import { openProject, type Project } from './project.js';
import { type Rulebooks, rulebookOf } from './rulebook.js';
import { agentSchema, type Definition } from './schema/agent.js';
import { createStrategy, findStrategy, noSuchStrategy } from './strategies.js';

export interface TeamOptions {
  model?: Model | string;
  rulebooks?: Rulebooks;
  /** Only look: start no server, and count an unknown strategy as an error. */
  checking?: boolean;
}

/** Opens an agent file and its peers, and gathers every problem on the way. */
export class Team {
  private readonly members = new Map<string, Member | undefined>();
  private readonly projects = new Map<string, Project>();
  private readonly reports = new Set<Problem[]>();
  private readonly closers: (() => Promise<void>)[] = [];

  constructor(private readonly options: TeamOptions) {}

  get problems(): Problem[] {
    return [...this.reports].flatMap((list) => list.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.closers.splice(0).map((close) => close()));
  }

  /** Gives nothing for a file with an error that leaves no agent to speak of. */
  async open(file: string): Promise<Member | undefined> {
    if (this.members.has(file)) return this.members.get(file);
    this.members.set(file, undefined);
    try {
      const source = await readSource(file, agentSchema);
      this.reports.add(source.problems);
      return await this.openMember(source, await this.projectOf(file));
    } catch (error) {
      this.reports.add(problemsOf(error));
      return undefined;
    }
  }

  private async projectOf(file: string): Promise<Project> {
    const opened = await openProject(dirname(file));
    const project = this.projects.get(opened.dir) ?? opened;
    this.projects.set(project.dir, project);
    if (project.source) this.reports.add(project.source.problems);
    return project;
  }

  private async openMember(source: Source<Definition>, project: Project): Promise<Member> {
    const member: Member = {
      ...(await openModels(source, this.options.model)),
      project,
      strategy: direct,
      tools: [],
      peers: [],
    };
    this.members.set(source.file, member);
    for (const [at, id] of source.value.agents?.entries() ?? []) {
      const file = await source.attempt(['agents', at], () => findPeer(id, source.file));
      const peer = file && (await this.open(file));
      if (peer && !member.peers.includes(peer)) member.peers.push(peer);
    }
    member.finish = await source.attempt(['brain_memory'], () => rulebookOf(member, this.options.rulebooks));
    await this.chooseStrategy(source, member);
    return member;
  }

  private async chooseStrategy({ attempt, report }: Source<Definition>, member: Member): Promise<void> {
    const { definition, project } = member;
    const name = definition.reasoning?.strategy;
    if (!name) return;
    const at = ['reasoning', 'strategy'];
    await attempt(definition.reasoning?.options ? ['reasoning', 'options'] : at, async () => {
      if (!(await findStrategy(name, project))) {
        const message = await noSuchStrategy(name, project);
        if (this.options.checking) return report('error', at, message);
        report('warning', at, `${message} Running react in its place.`);
        member.definition = { ...definition, reasoning: { ...definition.reasoning, strategy: 'react', options: {} } };
      }
      member.strategy = await createStrategy(member.definition.reasoning?.strategy ?? name, member);
    });
  }
}
