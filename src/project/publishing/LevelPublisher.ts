// A level as a site has it: with what it shows, and none of the files that it was made from.
import { OPAQUE } from '../../formats/images/picture';
import { encodePng } from '../../formats/images/png';
import { bareGlb } from '../../formats/metadata/bareGlb';
import { glbOfParts } from '../../formats/writer/glbOfParts';
import type { Print } from '../../kit/materials/printed';
import { printOf } from '../../kit/pictures';
import { pictureStylesOf } from '../../schema/pictureStyles';
import type { LoadedLevel } from '../GameFolder';
import { mustRead } from '../Host';
import { builtFileOf, LEVELS } from '../levels/paths';
import { stampOf } from '../levels/stamp';
import type { PublishedFiles } from './PublishedFiles';

/** From the levels' folder. */
const meshFileOf = (id: string): string => `meshes/${id}.glb`;

export class LevelPublisher {
  /** By the maker's mesh and its scale, since levels may share one. */
  private readonly meshFiles = new Map<string, string>();

  constructor(private readonly site: PublishedFiles) {}

  async add(level: LoadedLevel): Promise<void> {
    this.site.warnings.push(...level.warnings);
    const written = level.plan.mesh === undefined ? await this.addKitLevel(level) : await this.addMeshLevel(level);
    this.site.putJson(level.file, written);
  }

  private async addKitLevel(level: LoadedLevel): Promise<object> {
    const written = await this.site.written(level.file);
    if (level.glb) return this.addBuilt(level.id, level.glb, written);
    if (!level.built)
      this.site.warnings.push(`${level.file}: it is not built, so it will be shown as a draft; run "lowwater build"`);
    return this.addPrints(level, written);
  }

  /** Its plan has the mesh's cameras, lights and empties in it already, so the level file takes them over. */
  private async addMeshLevel({ id, plan, built, glb, parts }: LoadedLevel): Promise<object> {
    if (glb && built === 'current') return this.addBuilt(id, glb, { ...plan, mesh: meshFileOf(id) });
    const key = JSON.stringify([plan.mesh, plan.scale]);
    const mesh = this.meshFiles.get(key) ?? meshFileOf(id);
    if (!this.meshFiles.has(key))
      this.site.put(LEVELS + mesh, await this.bare(`${LEVELS}${plan.mesh}`, glb ?? (await glbOfParts(parts))));
    this.meshFiles.set(key, mesh);
    // The parts are in metres already.
    return { ...plan, mesh, scale: glb ? plan.scale : 1 };
  }

  /** The built file is stamped anew, for the level file that is published with it. */
  private async addBuilt(id: string, glb: Uint8Array, written: object): Promise<object> {
    const file = builtFileOf(id);
    this.site.put(file, await this.bare(file, glb, { builtFrom: stampOf(written) }));
    return written;
  }

  /** A draft is painted in the page. It gets each picture upright and at the size that it is painted from. */
  private async addPrints({ id, plan }: LoadedLevel, written: Record<string, unknown>): Promise<object> {
    const styles = new Map<unknown, string>();
    for (const named of pictureStylesOf(plan)) {
      const [name, path] = [LEVELS + named.path, `prints/${id}/${styles.size + 1}.png`];
      const print = printOf({ name, bytes: await mustRead(this.site.source, name) }, named);
      this.site.put(LEVELS + path, pngOf(print));
      styles.set(named.style, path + named.style.slice(named.path.length));
    }
    return JSON.parse(JSON.stringify(written, (_, value: unknown) => styles.get(value) ?? value)) as object;
  }

  private bare(file: string, glb: Uint8Array, sceneExtras?: object): Promise<Uint8Array> {
    return bareGlb(file, glb, { use: 'level', decoders: this.site.source.decoders, sceneExtras });
  }
}

function pngOf({ width, height, colours }: Print): Uint8Array {
  const pixels = new Uint8Array(width * height * 4).map((_, at) => (at % 4 === 3 ? OPAQUE : colours[at - (at >> 2)]));
  return encodePng({ width, height, pixels }).bytes;
}
