// A school whose tools do not say what they return, take several arguments, and wrap their lists.
import { seeded, sum, tasksOf, tool } from './parts.mjs';

const PUPILS = ['Ama', 'Bo', 'Chen', 'Dara', 'Eli', 'Femi'];
const SUBJECTS = ['Art', 'Biology', 'Chess', 'Drama'];
const TEACHERS = ['Okafor', 'Lindqvist', 'Tanaka', 'Moreau'];

export function school(seed) {
  const random = seeded(seed);
  const courses = SUBJECTS.map((title, at) => ({
    code: `C${10 + at * 9 + random(9)}`,
    title,
    weeklyHours: 1 + random(6),
    teacher: { surname: TEACHERS[(at + seed) % 4] },
  }));
  const pupils = PUPILS.map((name, at) => ({
    pupilId: `P${100 + at * 50 + random(50)}`,
    name,
    marks: new Map(courses.filter((_, each) => each !== at % 4).map((course) => [course, 40 + random(60)])),
  }));
  const byId = (id) => pupils.find(({ pupilId }) => pupilId === id);
  const byCode = (wanted) => courses.find(({ code }) => code === wanted);

  const tools = [
    tool('searchPupils', 'Searches pupils by name.', { query: 'string' }, ({ query }) => ({
      matches: pupils.filter(({ name }) => name === query).map(({ pupilId, name }) => ({ pupilId, name })),
    })),
    tool('getEnrolments', 'The codes of the courses that a pupil takes.', { pupilId: 'string' }, ({ pupilId }) =>
      byId(pupilId) ? [...byId(pupilId).marks.keys()].map(({ code }) => code) : undefined,
    ),
    tool('getCourse', 'Details of a course.', { code: 'string' }, ({ code }) => byCode(code)),
    tool('getMark', "A pupil's mark in a course.", { pupilId: 'string', code: 'string' }, ({ pupilId, code }) =>
      byId(pupilId)?.marks.get(byCode(code)),
    ),
  ];
  const best = (marks) => [...marks].sort((a, b) => b[1] - a[1])[0];
  const kinds = [
    ({ name, marks }) => [
      `How many hours a week of courses does ${name} have?`,
      sum([...marks.keys()].map((course) => course.weeklyHours)),
    ],
    ({ name, marks }) => [`What is the highest mark of ${name}?`, best(marks)[1]],
    ({ name, marks }) => [
      `What is the title of the course in which ${name} has the highest mark?`,
      best(marks)[0].title,
    ],
    ({ marks }) => [
      `What is the surname of the teacher of course ${best(marks)[0].code}?`,
      best(marks)[0].teacher.surname,
    ],
  ];
  return { tools, tasks: tasksOf('school', seed, kinds, pupils) };
}
