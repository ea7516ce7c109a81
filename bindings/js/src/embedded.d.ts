// The build puts the library's WebAssembly here.
declare module "digitpuzzle-engine" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
