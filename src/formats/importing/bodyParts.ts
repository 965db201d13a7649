/**
 * One choice for each part of a body: the first, as the game shows by default. That may be blank, as for a rucksack
 * that is not worn. If they all are, each part's first real choice is taken.
 */
export function chooseParts<Choice>(parts: (Choice | undefined)[][]): Choice[] {
  const isReal = (choice: Choice | undefined): choice is Choice => choice !== undefined;
  const firsts = parts.map((choices) => choices.at(0)).filter(isReal);
  return firsts.length > 0 ? firsts : parts.map((choices) => choices.find(isReal)).filter(isReal);
}
