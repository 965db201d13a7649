import { refuseAt, type Refuse } from './faults';
import type { SourceFile } from './ImportJob';
import { LARGEST_NUMBER } from './limits';

/** Little-endian numbers by offset. Reading outside the file is an InputError. */
export class BinaryFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  private readonly view: DataView;

  constructor({ name, bytes }: SourceFile) {
    this.name = name;
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  refuseAt(offset: number): Refuse {
    return refuseAt(this.name, `byte ${offset}`);
  }

  /** Returns `offset`, if so many bytes lie there. */
  need(offset: number, length: number, what = 'a value'): number {
    if (offset >= 0 && length >= 0 && offset + length <= this.bytes.length) return offset;
    return this.refuseAt(offset)(
      `it is cut short or damaged: ${what} would take ${length} bytes here, and the file has ${this.bytes.length} in all`,
    );
  }

  slice(offset: number, length: number, what: string): Uint8Array {
    return this.bytes.subarray(this.need(offset, length, what), offset + length);
  }

  u8(offset: number): number {
    return this.bytes[this.need(offset, 1)];
  }

  u16(offset: number): number {
    return this.view.getUint16(this.need(offset, 2), true);
  }

  i16(offset: number): number {
    return this.view.getInt16(this.need(offset, 2), true);
  }

  u32(offset: number): number {
    return this.view.getUint32(this.need(offset, 4), true);
  }

  i32(offset: number): number {
    return this.view.getInt32(this.need(offset, 4), true);
  }

  bigEndian(offset: number, length: number): number {
    return this.slice(offset, length, 'a value').reduce((value, byte) => value * 0x100 + byte, 0);
  }

  f32(offset: number): number {
    const value = this.view.getFloat32(this.need(offset, 4), true);
    if (Math.abs(value) <= LARGEST_NUMBER) return value;
    return this.refuseAt(offset)(`${value} is not a number within the limit of ${LARGEST_NUMBER}`);
  }

  floats(offset: number, count: number): number[] {
    return Array.from({ length: count }, (_, index) => this.f32(offset + index * 4));
  }

  /** A field of fixed length, up to its first zero. */
  text(offset: number, length: number): string {
    const field = this.slice(offset, length, 'a name');
    return new TextDecoder().decode(field).split('\0', 1)[0];
  }
}
