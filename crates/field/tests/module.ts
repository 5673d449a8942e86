/** A built module, opened without its JavaScript glue so that tests can call the routines inside it. */
import { readFileSync } from 'node:fs';

const PAGE_BYTES = 1 << 16;

export interface Module {
  readonly call: (name: string, ...args: number[]) => number;
  /** A page of the module's memory that nothing else uses. Its address is `scratch.byteOffset`. */
  readonly scratch: Buffer;
}

export function openModule(path: string): Module {
  const module = new WebAssembly.Module(readFileSync(path));
  const imports: WebAssembly.Imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = () => {
      throw new Error(`A kernel called the import ${name}`);
    };
  }
  const { exports } = new WebAssembly.Instance(module, imports);
  const memory = exports.memory as WebAssembly.Memory;
  const address = memory.grow(1) * PAGE_BYTES;
  return {
    call: (name, ...args) => (exports[name] as (...args: number[]) => number)(...args),
    scratch: Buffer.from(memory.buffer, address, PAGE_BYTES),
  };
}

export const toLittleEndian = (value: bigint, bytes: number): Uint8Array =>
  Buffer.from(value.toString(16).padStart(2 * bytes, '0'), 'hex').toReversed();

export const fromLittleEndian = (bytes: Uint8Array): bigint =>
  BigInt(`0x${Buffer.from(bytes.toReversed()).toString('hex')}`);
