/** Each WebAssembly build is fetched and compiled once, and then posted to the workers. */

const URLS = import.meta.glob<string>('../engines/wasm/*/bls_bg.wasm', {
  query: '?url',
  import: 'default',
  eager: true,
});

const compiled = new Map<string, WebAssembly.Module>();

export class ModuleUnavailable extends Error {
  override readonly name = 'ModuleUnavailable';
}

export async function compile(build: string): Promise<WebAssembly.Module> {
  try {
    const module = compiled.get(build) ?? (await download(URLS[`../engines/wasm/${build}/bls_bg.wasm`]!));
    compiled.set(build, module);
    return module;
  } catch (cause) {
    throw new ModuleUnavailable(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

/** Not streamed, which would fail on a host that sends the wrong content type. */
async function download(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}
