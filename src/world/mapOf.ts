import { DepthMap } from '../depth/DepthMap';
import { UnbakeableError } from '../depth/limits';
import type { MeshPart } from '../depth/MeshPart';
import { InputError } from '../formats/InputError';

/** The depth map of a file's triangles. Geometry past a limit is refused in that file's name. */
export function mapOf(file: string, parts: readonly MeshPart[], step?: number): DepthMap {
  try {
    return new DepthMap(parts, step);
  } catch (error) {
    throw error instanceof UnbakeableError ? new InputError(file, error.message) : error;
  }
}
