import type { Message } from '@mull/core';

// Earlier turns teach a small model far better than the same examples in its instructions do. Each program opens with
// a comment that has it read the declarations first, and none calls every function, or the model would too.
// Two replies are words alone, or the model would act on small talk, and answer "Thanks" by sending an email.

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

export const asked = (task: string, declarations?: string) =>
  `${declarations ? `Functions:\n${declarations}\n\n` : ''}Task: ${task}`;

export const turn = (role: 'user' | 'assistant', text: string): Message => ({
  role,
  content: [{ type: 'text', text }],
});

export const wrote = (source: string) => turn('assistant', `\`\`\`js\n${source}\n\`\`\``);

export const EXAMPLES: readonly Message[] = [
  turn('user', asked('Where is Blue Heron from?', MUSIC)),
  wrote(`// Given: the name "Blue Heron", which search takes. Wanted: a country, which artist gives.
const { hits } = await search("Blue Heron");
const details = await artist(hits[0].artistId);
return details.country;`),
  turn('user', asked('Which is the shortest album of The Kites?')),
  wrote(`// Given: the name "The Kites", which search takes. Wanted: the title of the album with the fewest seconds.
const { hits } = await search("The Kites");
let shortest;
for (const { albumId } of await albumsOf(hits[0].artistId)) {
  const details = await album(albumId);
  if (!shortest || details.seconds < shortest.seconds) shortest = details;
}
return shortest.title;`),
  turn('user', asked('Great, thank you.')),
  turn('assistant', "You're welcome."),
  turn('user', asked('Who drives the truck Goliath?', TRUCKS)),
  wrote(`// Given: the name "Goliath", which find_truck takes. Wanted: a name, which get_driver gives.
const truck = await find_truck("Goliath");
const driver = await get_driver(truck.driver_id);
return driver.name;`),
  turn('user', asked('I ought to get Goliath washed one day.')),
  turn('assistant', 'Good idea. Tell me if you want anything done.'),
  turn('user', asked('How heavy is the load of the truck Bertha?')),
  wrote(`// Given: the name "Bertha", which find_truck takes. Wanted: the total weight of all parts in all crates.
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
  // Or the model takes the examples for what the user said earlier.
  turn('user', 'Those were only examples. Our conversation starts now.'),
  turn('assistant', 'Understood.'),
];
