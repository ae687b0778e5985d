import type { PyodideAPI } from "pyodide";

/** Unpacks the package into Python's file system, which a snapshot does not hold. */
export function installPackage(pyodide: PyodideAPI, zip: Uint8Array): void {
  pyodide.FS.writeFile("package.zip", zip);
  pyodide.runPython(`
import site, zipfile
zipfile.ZipFile("package.zip").extractall(site.getsitepackages()[0])
`);
}
