// An office, with tasks of many shapes: chains, filters, extremes, means and comparisons.
import { described, seeded, sum, tasksOf, tool } from './parts.mjs';

const STAFF = [
  'Anil Rao',
  'Bea Novak',
  'Cai Lin',
  'Dag Berg',
  'Eve Ortiz',
  'Finn Walsh',
  'Gia Russo',
  'Hal Kim',
  'Isa Diaz',
];
const TEAMS = ['Design', 'Sales', 'Support'];
const TOPICS = ['Printer jam', 'Lost badge', 'Slow laptop', 'Broken chair'];

export function office(seed, options) {
  const random = seeded(seed);
  const people = STAFF.map((name, at) => ({
    id: 300 + at * 11 + random(11),
    name,
    team: TEAMS[at % 3],
    salary: 3 * (10_000 + ((at * 4 + seed) % 9) * 1000 + random(1000)),
  }));
  for (const [at, person] of people.entries()) person.manager_id = people[(at + 4) % 9].id;
  const tickets = people.flatMap(({ id }, at) =>
    TOPICS.slice(0, 2 + random(3)).map((topic, each) => ({
      key: `T-${at * 40 + each * 10 + random(10)}`,
      topic,
      state: random(2) ? 'open' : 'closed',
      hours: 1 + ((each * 3 + at + 1) % 4) * 5 + random(5),
      owner_id: id,
    })),
  );
  const byId = (wanted) => people.find(({ id }) => id === wanted);
  const teamOf = (wanted) => people.filter(({ team }) => team === wanted);
  const ticketsOf = (id) => tickets.filter(({ owner_id }) => owner_id === id);
  const about = described(options);

  const tools = [
    tool(
      'search_staff',
      about('Searches staff by name.', '{ results: [{ id, name }] }'),
      { query: 'string' },
      ({ query }) => ({
        results: people.filter(({ name }) => name.includes(query)).map(({ id, name }) => ({ id, name })),
      }),
    ),
    tool(
      'get_employee',
      about("An employee's record.", '{ id, name, team, salary, manager_id }'),
      { employee_id: 'integer' },
      (input) => byId(input.employee_id),
    ),
    tool('team_members', about('Who is in a team.', 'their employee ids'), { team: 'string' }, ({ team }) =>
      TEAMS.includes(team) ? teamOf(team).map(({ id }) => id) : undefined,
    ),
    tool(
      'tickets_for',
      about("An employee's tickets.", 'their keys'),
      { employee_id: 'integer' },
      (input) => byId(input.employee_id) && ticketsOf(input.employee_id).map(({ key }) => key),
    ),
    tool(
      'get_ticket',
      about('A ticket, which is open or closed.', '{ key, topic, state, hours, owner_id }'),
      { key: 'string' },
      (input) => tickets.find(({ key }) => key === input.key),
    ),
  ];
  const top = (list, field) => list.toSorted((a, b) => b[field] - a[field])[0];
  const kinds = [
    ({ name, team }) => [`Which team is ${name} in?`, team],
    ({ name, manager_id }) => [`Who is the manager of ${name}?`, byId(manager_id).name],
    ({ team }) => [
      `What is the average salary in the ${team} team?`,
      sum(teamOf(team).map(({ salary }) => salary)) / 3,
    ],
    ({ team }) => [`Who earns the most in the ${team} team?`, top(teamOf(team), 'salary').name],
    ({ name, id }) => [
      `How many open tickets does ${name} have?`,
      ticketsOf(id).filter(({ state }) => state === 'open').length,
    ],
    ({ name, id }) => [
      `What is the topic of the ticket of ${name} that took the most hours?`,
      top(ticketsOf(id), 'hours').topic,
    ],
    ({ name, id }) => [`Who owns ticket ${ticketsOf(id)[0].key}?`, name],
    ({ team }) => [
      `How many hours have the tickets of the ${team} team taken in all?`,
      sum(teamOf(team).flatMap(({ id }) => ticketsOf(id).map(({ hours }) => hours))),
    ],
    (person) => {
      const [less, more] = [person, byId(person.manager_id)].sort((a, b) => a.salary - b.salary);
      return [`How much more does ${more.name} earn than ${less.name}?`, more.salary - less.salary];
    },
    ({ name, team }) => [
      `What do all the members of the team of ${name} earn together?`,
      sum(teamOf(team).map(({ salary }) => salary)),
    ],
  ];
  return { tools, tasks: tasksOf('office', seed, kinds, people) };
}
