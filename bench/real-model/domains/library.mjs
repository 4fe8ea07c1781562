// A lending library, on which nothing is tuned.
import { described, seeded, sum, tasksOf, tool } from './parts.mjs';

const READERS = ['Alba Ruiz', 'Ivan Petrov', 'Nia Cole', 'Sami Aalto', 'Yara Nasser'];
const TITLES = ['Salt Roads', 'Low Tide', 'Glass Hill', 'Night Ferry', 'Paper Birds', 'Old Maps', 'Red Clay'];
const BRANCHES = ['Harbour', 'Northgate', 'Mill Lane'];

export function library(seed, options) {
  const random = seeded(seed);
  const branches = BRANCHES.map((name, at) => ({ branchId: 3 + at * 5 + random(5), name, finePerDay: 5 + random(30) }));
  const books = TITLES.map((title, at) => ({
    isbn: `978-${1000 + at * 900 + random(900)}`,
    title,
    pageCount: 90 + at * 60 + random(60),
  }));
  const readers = READERS.map((name, at) => ({
    card: { cardNumber: `L${200 + at * 70 + random(70)}`, name, branchId: branches[random(3)].branchId },
    loans: Array.from({ length: 2 + random(3) }, (_, each) => ({
      isbn: books[(seed + at + each * 2) % 7].isbn,
      daysLate: each === 1 || random(2) ? 1 + random(20) : 0,
    })),
  }));
  const bookOf = ({ isbn }) => books.find((each) => each.isbn === isbn);
  const branchOf = ({ branchId }) => branches.find((each) => each.branchId === branchId);
  const about = described(options);

  const tools = [
    tool(
      'findReader',
      about('Finds a reader by name.', '{ cardNumber, name, branchId }'),
      { name: 'string' },
      ({ name }) => readers.find(({ card }) => card.name === name)?.card,
    ),
    tool(
      'listLoans',
      about('The loans on a card.', '{ loans: [{ isbn, daysLate }] }'),
      { cardNumber: 'string' },
      ({ cardNumber }) => {
        const reader = readers.find(({ card }) => card.cardNumber === cardNumber);
        return reader && { loans: reader.loans };
      },
    ),
    tool('getBook', about('Looks up a book.', '{ isbn, title, pageCount }'), { isbn: 'string' }, bookOf),
    tool('getBranch', about('Looks up a branch.', '{ branchId, name, finePerDay }'), { branchId: 'integer' }, branchOf),
  ];
  const kinds = [
    ({ card }) => [`What is the name of the branch that ${card.name} belongs to?`, branchOf(card).name],
    ({ card, loans }) => [
      `How many of the loans of ${card.name} are late?`,
      loans.filter(({ daysLate }) => daysLate).length,
    ],
    ({ card, loans }) => [
      `How many pages do the books that ${card.name} has on loan have in all?`,
      sum(loans.map((loan) => bookOf(loan).pageCount)),
    ],
    ({ card, loans }) => [
      `What is the title of the shortest book that ${card.name} has on loan?`,
      loans.map(bookOf).sort((a, b) => a.pageCount - b.pageCount)[0].title,
    ],
    ({ card, loans }) => [
      `Each day that a loan is late costs the daily fine of the reader's branch. What does ${card.name} owe?`,
      sum(loans.map(({ daysLate }) => daysLate)) * branchOf(card).finePerDay,
    ],
    ({ loans: [first] }) => [`What is the title of the book with the ISBN ${first.isbn}?`, bookOf(first).title],
  ];
  return { tools, tasks: tasksOf('library', seed, kinds, readers) };
}
