// An airline whose tools say what they return. Its tasks compare, count, and convert between currencies.
import { seeded, sum, tasksOf, tool } from './parts.mjs';

const TRAVELLERS = ['Ines Duarte', 'Kofi Mensah', 'Mei Sato', 'Omar Haddad', 'Ruth Eide'];
const CITIES = { LIS: 'Lisbon', NBO: 'Nairobi', OSL: 'Oslo', YUL: 'Montreal', AKL: 'Auckland' };
const EUROS = { EUR: 1, USD: 0.5, GBP: 1.25 };

export function airline(seed) {
  const random = seeded(seed);
  const codes = Object.keys(CITIES);
  const flights = Array.from({ length: 10 }, (_, at) => ({
    flight_no: `MU${100 + at * 20 + random(20)}`,
    origin: codes[at % 5],
    destination: codes[(at + 1 + random(4)) % 5],
    minutes: 45 + at * 40 + random(40),
  }));
  const travellers = TRAVELLERS.map((name, at) => ({
    name,
    member_no: 7000 + at * 90 + random(90),
    bookings: Array.from({ length: 2 + random(3) }, (_, each) => ({
      flight_no: flights[(seed + at * 2 + each * 3) % 10].flight_no,
      cabin: random(3) ? 'economy' : 'business',
      fare: { amount: 4 * (20 + random(200)), currency: Object.keys(EUROS)[random(3)] },
    })),
  }));
  const flightOf = ({ flight_no }) => flights.find((each) => each.flight_no === flight_no);

  const tools = [
    tool('lookup_member', 'Finds a traveller. Returns { member_no, name }.', { full_name: 'string' }, (input) =>
      travellers.map(({ member_no, name }) => ({ member_no, name })).find(({ name }) => name === input.full_name),
    ),
    tool(
      'bookings_of',
      'Returns [{ flight_no, cabin, fare: { amount, currency } }]. The cabin is economy or business.',
      { member_no: 'integer' },
      (input) => travellers.find(({ member_no }) => member_no === input.member_no)?.bookings,
    ),
    tool(
      'flight_details',
      'Returns { flight_no, origin, destination, minutes }. The origin and destination are airport codes.',
      { flight_no: 'string' },
      flightOf,
    ),
    tool(
      'airport',
      'Returns { code, city }.',
      { code: 'string' },
      ({ code }) => CITIES[code] && { code, city: CITIES[code] },
    ),
    tool(
      'euro_rate',
      'Returns the euros that one unit of a currency buys.',
      { currency: 'string' },
      (input) => EUROS[input.currency],
    ),
  ];
  const longest = (bookings) => bookings.map(flightOf).sort((a, b) => b.minutes - a.minutes)[0];
  const kinds = [
    ({ name, bookings }) => [
      `How many economy bookings does ${name} have?`,
      bookings.filter(({ cabin }) => cabin === 'economy').length,
    ],
    ({ bookings: [first] }) => [
      `To which city does flight ${first.flight_no} go?`,
      CITIES[flightOf(first).destination],
    ],
    ({ name, bookings }) => [
      `How many minutes will ${name} spend in the air?`,
      sum(bookings.map((each) => flightOf(each).minutes)),
    ],
    ({ name, bookings }) => [
      `What did all the bookings of ${name} cost, in euros?`,
      sum(bookings.map(({ fare }) => fare.amount * EUROS[fare.currency])),
    ],
    ({ name, bookings }) => [
      `From which city does the longest flight of ${name} leave?`,
      CITIES[longest(bookings).origin],
    ],
    ({ name, bookings }) => [`What is the number of the longest flight of ${name}?`, longest(bookings).flight_no],
  ];
  return { tools, tasks: tasksOf('airline', seed, kinds, travellers) };
}
