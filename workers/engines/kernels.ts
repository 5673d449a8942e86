/** Whether this engine accepts a function that applies one SIMD instruction to its `arity` vector parameters. */
function hasSimdInstruction(opcode: readonly number[], arity: number): boolean {
  const [V128, FUNCTION_TYPE, LOCAL_GET, SIMD_PREFIX, END] = [0x7b, 0x60, 0x20, 0xfd, 0x0b];
  const sized = (bytes: readonly number[]) => [bytes.length, ...bytes];
  const sectionOfOne = (id: number, entry: readonly number[]) => [id, ...sized([1, ...entry])];
  const parameters = Array.from({ length: arity }, (_, index) => index);

  const preamble = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = sectionOfOne(1, [FUNCTION_TYPE, ...sized(parameters.map(() => V128)), ...sized([V128])]);
  const functions = sectionOfOne(3, [0]);
  const body = [...sized([]), ...parameters.flatMap((index) => [LOCAL_GET, index]), SIMD_PREFIX, ...opcode, END];
  return WebAssembly.validate(Uint8Array.of(...preamble, ...types, ...functions, ...sectionOfOne(10, sized(body))));
}

const F64X2_RELAXED_MADD = [0x87, 0x02];

/** The kernel sets, fastest first. A supported set must also pass its known answers once it is loaded. */
export const KERNELS = [
  {
    name: 'relaxed-simd',
    label: 'relaxed SIMD',
    isSupported: (): boolean => hasSimdInstruction(F64X2_RELAXED_MADD, 3),
  },
  { name: 'portable', label: 'portable', isSupported: (): boolean => true },
] as const;
