/** FNV-1a, and the length. It tells an edited file from its former self; it is no defence against forgery. */
export function hashBytes(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return `${bytes.length}:${(hash >>> 0).toString(16)}`;
}
