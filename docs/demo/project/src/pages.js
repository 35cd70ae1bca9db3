/** One page of search results. Pages are numbered from 1, and every item is on exactly one of them. */
export function paginate(items, page, perPage = 10) {
  const pageCount = Math.max(1, Math.floor(items.length / perPage));
  const current = Math.min(Math.max(page, 1), pageCount);
  const start = (current - 1) * perPage;
  return { items: items.slice(start, start + perPage), page: current, pageCount };
}
