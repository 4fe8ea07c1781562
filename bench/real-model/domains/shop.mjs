// Questions about a made-up shop that need from one to a dozen dependent tool calls, with computed answers.
import { seeded, sum } from './parts.mjs';

const lookUp = (name, description, key, type, find) => ({
  name,
  description,
  readOnly: true,
  input: { type: 'object', properties: { [key]: { type } }, required: [key] },
  execute(input) {
    const found = find(input[key]);
    if (!found) throw new Error(`Nothing has the ${key} ${JSON.stringify(input[key])}.`);
    return found;
  },
});

const NAMES = [
  'Acorn Cafe',
  'Birch Dental',
  'Cedar Books',
  'Dune Cycles',
  'Elm Bakery',
  'Fjord Tours',
  'Gorse Farm',
  'Heath Print',
];
const CITIES = ['Oslo', 'Lima', 'Accra', 'Hanoi', 'Porto', 'Perth'];
const STATUSES = ['delivered', 'delivered', 'shipped', 'cancelled'];

export function shop(seed) {
  const random = seeded(seed);
  const pick = (list) => list[random(list.length)];
  const products = Array.from({ length: 12 }, (_, at) => ({ id: 100 + at * 7 + random(7), price: 11 + random(380) }));
  const customers = NAMES.map((name, at) => ({ id: 10 + at * 9 + random(9), name, city: pick(CITIES) }));
  let lastId = 5000;
  function nextId() {
    lastId += 1 + random(40);
    return lastId;
  }
  const orders = customers.flatMap((customer) =>
    Array.from({ length: 2 + random(4) }, () => ({
      id: nextId(),
      customer_id: customer.id,
      status: pick(STATUSES),
      items: Array.from({ length: 1 + random(2) }, () => ({ product_id: pick(products).id, quantity: 2 + random(18) })),
    })),
  );
  const ordersOf = (id) => orders.filter((order) => order.customer_id === id);
  const value = ({ items }) =>
    sum(items.map(({ product_id, quantity }) => quantity * products.find(({ id }) => id === product_id).price));

  const tools = [
    lookUp('find_customer', 'Gives { id, name, city }.', 'name', 'string', (name) =>
      customers.find((each) => each.name.toLowerCase() === name.toLowerCase()),
    ),
    lookUp(
      'list_orders',
      "Gives a customer's order ids, oldest first.",
      'customer_id',
      'integer',
      (id) => ordersOf(id).length && ordersOf(id).map((order) => order.id),
    ),
    lookUp(
      'get_order',
      'Gives { id, customer_id, status, items: [{ product_id, quantity }] }. The status is delivered, shipped or cancelled.',
      'order_id',
      'integer',
      (id) => orders.find((each) => each.id === id),
    ),
    lookUp('get_product', 'Gives { id, price }.', 'product_id', 'integer', (id) =>
      products.find((each) => each.id === id),
    ),
  ];
  const kinds = [
    ({ name, city }) => [`In which city is ${name}?`, city],
    ({ name, id }) => [`What is the id of the oldest order of ${name}?`, ordersOf(id)[0].id],
    ({ id }) => [`What is the total price of order ${ordersOf(id)[0].id}?`, value(ordersOf(id)[0])],
    ({ name, id }) => [`What is the total price of the newest order of ${name}?`, value(ordersOf(id).at(-1))],
    ({ name, id }) => [
      `How many units has ${name} ordered in all?`,
      sum(ordersOf(id).flatMap(({ items }) => items.map(({ quantity }) => quantity))),
    ],
    ({ name, id }) => [
      `What has ${name} spent in all, leaving out cancelled orders?`,
      sum(
        ordersOf(id)
          .filter(({ status }) => status !== 'cancelled')
          .map(value),
      ),
    ],
  ];
  const tasks = [...kinds, ...kinds].map((kind, at) => {
    const [input, expected] = kind(customers[(seed + at * 3 + (at >= kinds.length)) % customers.length]);
    return { id: `shop-${seed}-${at}`, input, expected };
  });
  return { tools, tasks };
}
