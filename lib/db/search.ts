import { acrossOwners, likeLiteral, type Parameters } from "./parameters";

/** How many pages are read in order before the index is asked. */
const PAGES_SKIMMED = 20;

const HAS_TRIGRAM = /[\p{L}\p{N} ]{3}/u;

interface List {
  ownerIds: string[];
  rowsOf: (owner: string) => string;
  order: string;
  limit: number;
}

interface Search {
  /** With none, every row is listed. */
  q?: string;
  /** What is searched, as its index has it. */
  text: string;
  /** As `rowsOf`, for the rows where `holds`. With `offset 0` they are all found before any is sorted. */
  matchesOf: (owner: string, holds: string) => string;
}

/**
 * One page of the rows whose text contains `q`, in any case. A common text fills it from the head of the list, and
 * the index finds a rare one. The planner cannot be left to choose: it reads the whole list for what only old rows hold.
 */
export function searchedPage(parameters: Parameters, list: List, { q, text, matchesOf }: Search): string {
  const { ownerIds, rowsOf, order, limit } = list;
  const page = `order by ${order} limit ${limit}`;
  if (!q) return acrossOwners(ownerIds, parameters, rowsOf, page);

  const wanted = `search_text(${parameters.add(q)})`;
  const holds = `strpos(${text}, ${wanted}) > 0`;
  // One index or the other: with both, PostgreSQL would work out each match's pairs again.
  const indexed = HAS_TRIGRAM.test(q)
    ? `${text} like search_text(${parameters.add(`%${likeLiteral(q)}%`)})`
    : `short_grams(${text}) @> short_grams(${wanted}) and ${holds}`;
  const foundFor = (owner: string): string =>
    `with head as (select * from (${rowsOf(owner)} order by ${order} limit ${limit * PAGES_SKIMMED}) r where ${holds} ${page})
     select * from (
       select * from head where (select count(*) from head) = ${limit} union all
       select * from (${matchesOf(owner, indexed)} ${page}) r where (select count(*) from head) < ${limit}) found`;
  return acrossOwners(ownerIds, parameters, foundFor, page);
}
