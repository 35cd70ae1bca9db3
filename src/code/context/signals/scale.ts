/** One number for each file, by position. */
export type Column = ArrayLike<number>;

/** What lies outside the measure may pass it only by this much. */
const MOST = 1.2;

/** As shares of the greatest value that counts, so that one weight fits repositories and tickets of any size. */
export function relative(values: Column, counts: (at: number) => boolean = () => true): Float64Array {
  let [greatest, greatestOfAll] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    const value = values[at] ?? 0;
    if (value > greatest && counts(at)) greatest = value;
    if (value > greatestOfAll) greatestOfAll = value;
  }
  const measure = greatest || greatestOfAll || 1;
  const shares = new Float64Array(values.length);
  for (let at = 0; at < shares.length; at++) shares[at] = Math.min(MOST, (values[at] ?? 0) / measure);
  return shares;
}
