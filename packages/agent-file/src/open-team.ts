import { dirname } from 'node:path';
import { direct, type Model } from '@mull/core';
import { MAX_PEER_DEPTH, type Member, teamOf } from './assemble.js';
import { linkTools, reportIdleKeys } from './cross-check.js';
import type { Path } from './document/read-yaml.js';
import { readSource, type Source } from './document/source.js';
import { findPeer } from './find-agents.js';
import { hooksOf } from './hooks.js';
import { applyLearned } from './learned.js';
import { openModels } from './models.js';
import { importPackage } from './packages.js';
import { messageOf, type Problem, problemsOf } from './problem.js';
import { openProject, type Project } from './project.js';
import { type Rulebooks, rulebookOf } from './rulebook.js';
import { agentSchema, type Definition } from './schema/agent.js';
import { createStrategy, findStrategy, noSuchStrategy, unpinned } from './strategies.js';
import { builtInTools, isWebTool } from './tools/built-in.js';
import { McpServers } from './tools/mcp.js';
import { pluginTools } from './tools/plugin.js';
import { pythonTools } from './tools/python.js';
import type { Site } from './tools/site.js';
import { skillTools } from './tools/skills.js';

export interface TeamOptions extends Pick<Site, 'checking' | 'onLog'> {
  model?: Model | string;
  rulebooks?: Rulebooks;
  learned?: false;
}

/** Opens an agent file and its peers, and gathers every problem on the way. */
export class Team {
  readonly servers = new McpServers();
  private readonly members = new Map<string, Member | undefined>();
  private readonly projects = new Map<string, Project>();
  private readonly reports = new Set<Problem[]>();
  /** The web tools of agents whose files do not list `builtins`. */
  private readonly unasked = new Set<object>();

  constructor(private readonly options: TeamOptions) {}

  get problems(): Problem[] {
    const all = [...this.reports].flatMap((list) => list.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)));
    return [...new Map(all.map((problem) => [JSON.stringify(problem), problem])).values()];
  }

  /** Gives nothing for a file with an error that leaves no agent to speak of. */
  async open(file: string, depth = 0): Promise<Member | undefined> {
    if (this.members.has(file)) return this.members.get(file);
    this.members.set(file, undefined);
    try {
      const source = await readSource(file, agentSchema);
      this.reports.add(source.problems);
      const member = await this.openMember(source, await this.projectOf(file), depth);
      if (!depth) this.keepKnowledgeIn(teamOf(member));
      return member;
    } catch (error) {
      this.reports.add(problemsOf(error));
      return undefined;
    }
  }

  /** What one agent has read reaches the others in their messages, so none of them gets a web tool unasked. */
  private keepKnowledgeIn(team: Member[]): void {
    if (!team.some(({ definition }) => definition.knowledge?.length)) return;
    for (const member of team) member.tools = member.tools.filter((tool) => !this.unasked.has(tool));
  }

  private async projectOf(file: string): Promise<Project> {
    const opened = await openProject(dirname(file));
    const project = this.projects.get(opened.dir) ?? opened;
    this.projects.set(project.dir, project);
    if (project.source) this.reports.add(project.source.problems);
    return project;
  }

  private async openMember(source: Source<Definition>, project: Project, depth: number): Promise<Member> {
    const { model, rulebooks, checking = false, onLog } = this.options;
    const site = { source, project, dir: dirname(source.file), checking, onLog };
    reportIdleKeys(source);
    const member: Member = {
      ...(await openModels(source, model)),
      project,
      strategy: direct,
      tools: [],
      peers: [],
      handoffs: [],
    };
    this.members.set(source.file, member);

    const own = [...(await pythonTools(site)), ...(await pluginTools(site)), ...(await this.servers.toolsFor(site))];
    // A tool of the project's own takes the place of a built-in one with its name.
    const builtIns = (await builtInTools(site)).filter(({ name }) => !own.some((tool) => tool.name === name));
    for (const tool of builtIns) if (!source.value.builtins && isWebTool(tool.name)) this.unasked.add(tool);
    member.tools = [...builtIns, ...(await skillTools(site)), ...own];
    member.hooks = await hooksOf(site);
    if (source.value.tool_search?.length) {
      member.search = (
        await source.attempt(['tool_search'], () => importPackage('@mull/tools', project.dir))
      )?.toolSearch;
    }
    await this.openPeers(source, member, depth);
    member.definition = linkTools(source, member, checking);
    member.finish = await source.attempt(['brain_memory'], () => rulebookOf(member, rulebooks));
    if (depth || this.options.learned !== false) await source.attempt(['learned'], () => applyLearned(source, member));
    await this.chooseStrategy(source, member);
    return member;
  }

  /** A workflow's agents are peers without being listed again. */
  private async openPeers(source: Source<Definition>, member: Member, depth: number): Promise<void> {
    const { agents = [], handoffs = [], workflow } = source.value;
    const wanted: [string | undefined, Path][] = agents.map((id, at) => [id, ['agents', at]]);
    for (const [at, { agent }] of workflow?.nodes?.entries() ?? []) wanted.push([agent, ['workflow', 'nodes', at]]);
    for (const [at, id] of handoffs.entries()) wanted.push([id, ['handoffs', at]]);
    for (const [id, path] of wanted) {
      const list = path[0] === 'handoffs' ? member.handoffs : member.peers;
      const file = id && (await source.attempt(path, () => findPeer(id, source.file)));
      const peer = file && (await this.open(file, depth + 1));
      if (!peer || list.includes(peer)) continue;
      if (peer.definition.enabled === false) source.report('warning', path, `"${id}" is disabled, so it is left out.`);
      else list.push(peer);
      if (depth === MAX_PEER_DEPTH) {
        source.report('warning', path, `Peers go at most ${MAX_PEER_DEPTH} deep, so "${id}" is not offered down here.`);
      }
    }
  }

  private async chooseStrategy({ report }: Source<Definition>, member: Member): Promise<void> {
    const { definition, project } = member;
    const { strategy: name, options } = definition.reasoning ?? {};
    if (!name) return;
    const at = ['reasoning', 'strategy'];
    try {
      if (!(await findStrategy(name, project))) {
        const message = await noSuchStrategy(name, project);
        // A pin says that no other strategy will do.
        if (this.options.checking || unpinned(name) !== name) return report('error', at, message);
        report('warning', at, `${message} Running react in its place.`);
        member.definition = { ...definition, reasoning: { ...definition.reasoning, strategy: 'react', options: {} } };
      }
      member.strategy = await createStrategy(member.definition.reasoning?.strategy ?? name, member);
    } catch (error) {
      const { problems, path, code } = error as { problems?: unknown; path?: unknown; code?: string };
      if (problems) throw error;
      const inOptions = options && code !== 'missing_package' && code !== 'bad_pin' ? ['reasoning', 'options'] : at;
      report('error', Array.isArray(path) ? ['workflow', ...path] : inOptions, messageOf(error));
    }
  }
}
