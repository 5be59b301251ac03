/** The bundler gives a font as a data URL. */
declare module '*.woff?inline' {
  const dataUrl: string;
  export default dataUrl;
}
