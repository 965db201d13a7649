/** `stem`, or else the first of `stem-2`, `stem-3` and so on that is free. */
export function freeName(stem: string, taken: string[] | ((name: string) => boolean)): string {
  const isTaken = typeof taken === 'function' ? taken : (name: string) => taken.includes(name);
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem.replace(/-\d+$/, '')}-${number}`;
  return name;
}
