// These exist in browsers and in Node alike, but not in the language's own type library.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** A number that a module exports. */
export interface Global {
  readonly value: number;
}

/** Starts a module and gives its exports; `undefined` where WebAssembly or its SIMD is missing or forbidden. */
export function instantiate<Exports>(base64: string): Exports | undefined {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as Exports;
  } catch {
    return undefined;
  }
}
