/** The width of books.isbn, the primary key; see migrations/. */
const ISBN_WIDTH = 10;

/** The row for a book. Takes an ISBN-10 or an ISBN-13, with or without hyphens. */
export function toRow({ isbn, title }) {
  const digits = isbn.replaceAll("-", "");
  return { isbn: digits.slice(0, ISBN_WIDTH), title: title.trim() };
}
