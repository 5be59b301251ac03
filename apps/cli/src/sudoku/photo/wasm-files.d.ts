/** The bundler gives a WebAssembly file as a data URL. */
declare module '*.wasm?inline' {
  const dataUrl: string;
  export default dataUrl;
}
