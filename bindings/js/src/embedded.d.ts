// The build puts the library's WebAssembly here.
declare module "digitpuzzle-engine" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

// And here the text of worker.ts, bundled.
declare module "digitpuzzle-worker" {
  const source: string;
  export default source;
}
