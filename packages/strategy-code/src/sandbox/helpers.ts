/** Runs inside the sandbox, as part of the prelude. These are the steps that small models most often get wrong. */
export const HELPERS = String.raw`
  const clock = new Date().toISOString();
  Object.assign(globalThis, { today: clock.slice(0, 10), now: clock.slice(0, 16).replace('T', ' ') });

  /** Gives a time that is written as the given one was. */
  globalThis.addTime = (time, { weeks = 0, days = 0, hours = 0, minutes = 0, ...rest }) => {
    const iso = time instanceof Date ? time.toISOString() : time;
    const [, day, gap = ' ', clock = '', seconds] = /^(\d{4}-\d\d-\d\d)(?:([T ])(\d\d:\d\d))?(.*)$/.exec(iso) ?? [];
    if (!day || Object.keys(rest).length) {
      throw fault('addTime takes a time such as "2001-02-27 14:30", and { weeks, days, hours, minutes }.');
    }
    const shift = (((weeks * 7 + +days) * 24 + +hours) * 60 + +minutes) * 6e4;
    const later = new Date(Date.parse(day + 'T' + (clock || '00:00') + 'Z') + shift).toISOString();
    return later.slice(0, clock || hours || minutes ? 16 : 10).replace('T', gap) + seconds;
  };

  for (const [name, beats] of [['minBy', $$['<']], ['maxBy', $$['>']]]) {
    globalThis[name] = (list, by) => {
      const rank = typeof by === 'function' ? by : (item) => item[by];
      const all = [...use(list, '')];
      if (all.some((item) => rank(item) === undefined)) throw fault(name + ' was given items that lack the field.');
      return all.reduce((best, item) => (beats(rank(item), rank(best)) ? item : best), all[0]);
    };
  }
`;
