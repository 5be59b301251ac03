// These exist in browsers and in Node alike, but not in the language's own type library.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};
/** Only Node has this. */
declare const Buffer: { from(text: string, encoding: 'base64'): Uint8Array } | undefined;

/** A number that a module exports. */
export interface Global {
  readonly value: number;
}

/** Node's own decoder saves a command half a millisecond for each kernel. */
function bytesOf(base64: string): Uint8Array {
  if (typeof Buffer !== 'undefined') return Buffer.from(base64, 'base64');
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Starts a module and gives its exports; `undefined` where WebAssembly or its SIMD is missing or forbidden. */
export function instantiate<Exports>(base64: string): Exports | undefined {
  const bytes = bytesOf(base64);
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as Exports;
  } catch {
    return undefined;
  }
}
