import { distance } from 'fastest-levenshtein';

/** Two letters changing places are two edits. */
const mostEditsIn = ({ length }: string): number => (length <= 3 ? 1 : Math.max(2, Math.floor(length / 4)));

/** The known name that was most likely meant, if any is near. */
export function nearName(name: string, known: Iterable<string>): string | undefined {
  const edits = (other: string): number => distance(name.toLowerCase(), other.toLowerCase());
  const near = [...known].filter((other) => other !== name && edits(other) <= mostEditsIn(name));
  return near.sort((a, b) => edits(a) - edits(b)).at(0);
}

/** The end of a sentence about an unknown name. */
export function suggestion(name: string, known: Iterable<string>, otherwise = ''): string {
  const near = nearName(name, known);
  return near === undefined ? otherwise : `; did you mean "${near}"?`;
}
