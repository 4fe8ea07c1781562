import type { Message } from '@mull/core';
import { quotesIn } from './quotes.js';
import { brief } from './values.js';

// Earlier turns teach a small model far better than the same examples in its instructions do. No program calls every
// function, or the model would too. Some replies are words alone, or it would answer "Thanks" by sending a message.

const MUSIC = `// Searches artists. Gives { hits: [{ artistId, name }] }.
search(text: string)
// Gives { name, country }.
artist(artistId: string)
// Gives [{ albumId, year }].
albumsOf(artistId: string)
// Gives { title, seconds }.
album(albumId: string)`;

const TRUCKS = `// Gives { id, driver_id }.
find_truck(name: string)
// Gives the ids of a truck's crates.
list_crates(truck_id: number)
// Gives { id, parts: [{ part_id, count }] }.
get_crate(crate_id: number)
// Gives { id, weight }.
get_part(part_id: number)
// Gives { id, name }.
get_driver(driver_id: number)`;

const BOATS = `// Lists rentals, as { rental_id, boat, renter_phone, pickup, state }.
list_rentals({ query?: string /* Part of a boat's name or of a phone number */, state?: string, from?: string, until?: string })
add_rental({ boat: string, renter_phone: string, pickup: string /* YYYY-MM-DD HH:MM */, minutes: number })
edit_rental({ rental_id: string, key: string, value: string })
cancel_rental({ rental_id: string })
send_sms({ to: string /* A phone number */, text: string })
// Lists the phone numbers for a name.
phone_book({ name: string })`;

/** A task as the model is given it. `facts` come first, and are the same for every task of an agent. */
export function asked(task: string, ...facts: string[]): string {
  const quotes = Object.entries(quotesIn(task)).map(
    ([name, text]) => `\nDefined: ${name} = ${JSON.stringify(brief(text, 24))}`,
  );
  return [...facts.filter(Boolean), `Task: ${task}${quotes.join('')}`].join('\n\n');
}

export const functions = (declarations: string) => `Functions:\n${declarations}`;

export const turn = (role: 'user' | 'assistant', text: string): Message => ({
  role,
  content: [{ type: 'text', text }],
});

export const wrote = (source: string) => turn('assistant', `\`\`\`js\n${source}\n\`\`\``);

const ask = (task: string, ...facts: string[]) => turn('user', asked(task, ...facts));

const THANKS = [ask('Great, thank you.'), turn('assistant', "You're welcome.")];

/** For tools that only read. Each program opens with a comment that has the model read the declarations first. */
export const READING: readonly Message[] = [
  ask('Where is Blue Heron from?', functions(MUSIC)),
  wrote(`// Given: the name "Blue Heron", which search takes. Wanted: a country, which artist gives.
const { hits } = await search("Blue Heron");
const details = await artist(hits[0].artistId);
return details.country;`),
  ask('Which is the shortest album of The Kites?'),
  wrote(`// Given: the name "The Kites", which search takes. Wanted: the title of the album with the fewest seconds.
const { hits } = await search("The Kites");
let shortest;
for (const { albumId } of await albumsOf(hits[0].artistId)) {
  const details = await album(albumId);
  if (!shortest || details.seconds < shortest.seconds) shortest = details;
}
return shortest.title;`),
  ...THANKS,
  ask('Who drives the truck Goliath?', functions(TRUCKS)),
  wrote(`// Given: the name "Goliath", which find_truck takes. Wanted: a name, which get_driver gives.
const truck = await find_truck("Goliath");
const driver = await get_driver(truck.driver_id);
return driver.name;`),
  ask('I ought to get Goliath washed one day.'),
  turn('assistant', 'Good idea. Tell me if you want anything done.'),
  ask('How heavy is the load of the truck Bertha?'),
  wrote(`// Given: the name "Bertha", which find_truck takes. Wanted: the total weight of all parts in all crates. list_crates gives only ids.
const truck = await find_truck("Bertha");
const crateIds = await list_crates(truck.id);
let total = 0;
for (const crateId of crateIds) {
  const crate = await get_crate(crateId);
  for (const { part_id, count } of crate.parts) {
    const part = await get_part(part_id);
    total += count * part.weight;
  }
}
return total;`),
];

/** For tools that may write. Each program opens with a comment that has the model list the task's conditions first. */
export const ACTING: readonly Message[] = [
  ask('Cancel the next rental of the Heron', functions(BOATS), 'Today is Tuesday, 2021-06-08.'),
  wrote(`// Find: "Heron", from now on. Pick: the first. Then cancel_rental.
const rentals = await list_rentals({ query: "Heron", from: now });
const rental = minBy(rentals, "pickup");
return await cancel_rental({ rental_id: rental.rental_id });`),
  ask('Book the Puffin for otto on July 2 at 4, for 2.5 hours'),
  wrote(`// Look up: otto. Then add_rental.
const otto = await phone_book({ name: "otto" });
return await add_rental({ boat: "Puffin", renter_phone: otto, pickup: "2021-07-02 16:00", minutes: 150 });`),
  ask('mira has left, so hand her late unpaid rentals to pia'),
  wrote(`// Look up: mira, pia. Find: mira, "Unpaid". Pick: all before today. Then edit_rental.
const mira = await phone_book({ name: "mira" });
const pia = await phone_book({ name: "pia" });
const rentals = await list_rentals({ query: mira, state: "Unpaid" });
const late = rentals.filter((rental) => rental.pickup < today);
for (const rental of late) await edit_rental({ rental_id: rental.rental_id, key: "renter_phone", value: pia });
return \`Handed over \${late.length}.\`;`),
  ask('I ought to get the Heron painted one day.'),
  turn('assistant', 'Good idea. Tell me if you want anything done.'),
  ask('Delay my first rental on June 20 by half an hour'),
  wrote(`// Find: any on June 20, so no query. Pick: the first. Then edit_rental.
const rentals = await list_rentals({ from: "2021-06-20 00:00", until: "2021-06-20 23:59" });
const rental = minBy(rentals, "pickup");
return await edit_rental({ rental_id: rental.rental_id, key: "pickup", value: addTime(rental.pickup, { minutes: 30 }) });`),
  ask(
    "If the Puffin was not rented in the past 5 days, text otto and mira 'The Puffin is free all week, so we'll give you a third off if you book.'",
  ),
  wrote(`// Look up: otto, mira. Find: "Puffin", in the past 5 days. If none, send_sms.
const otto = await phone_book({ name: "otto" });
const mira = await phone_book({ name: "mira" });
const rentals = await list_rentals({ query: "Puffin", from: addTime(now, { days: -5 }), until: now });
if (rentals.length > 0) return "It was rented, so I sent nothing.";
for (const to of [otto, mira]) await send_sms({ to, text: quote1 });
return "Sent both.";`),
  ask('Which boat was in my last rental to pia?'),
  wrote(`// Look up: pia. Find: pia. Pick: the last. Then give its boat.
const pia = await phone_book({ name: "pia" });
const rentals = await list_rentals({ query: pia });
const rental = maxBy(rentals, "pickup");
return rental.boat;`),
];

/** Without this, the model takes the examples for what the user said earlier. */
export const END_OF_EXAMPLES = [
  turn('user', 'Those were only examples. Our conversation starts now.'),
  turn('assistant', 'Understood.'),
];
