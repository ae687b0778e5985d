/** See tools/checked-files.ts. */
declare module "*?checked" {
  const file: import("./download").CheckedFile;
  export default file;
}
