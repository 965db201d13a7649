// Each open page holds a lock that is named after its version. The browser lets go of it however the page ends.
const prefixOf = (root: string): string => `lowwater ${root} `;

export async function markOpen(root: string, version: string): Promise<void> {
  await navigator.locks.request(prefixOf(root) + version, { mode: 'shared' }, () => new Promise(() => undefined));
}

export async function openVersions(root: string): Promise<string[]> {
  const prefix = prefixOf(root);
  const { held = [] } = await navigator.locks.query();
  return held.flatMap(({ name }) => (name?.startsWith(prefix) ? name.slice(prefix.length) : []));
}
