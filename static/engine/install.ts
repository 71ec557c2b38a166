// Puts the engine, and later its parts, into a running Python.

import { fileName, type RuntimeFile } from "./files.ts";
import type { Pyodide } from "./python.ts";
import { packFiles, setAside, unpackFiles, writeFile } from "./snapshot.ts";

export class Installer {
  #pyodide: Pyodide;
  #sitePackages: string;

  constructor(pyodide: Pyodide) {
    this.#pyodide = pyodide;
    this.#sitePackages = pyodide.runPython("import site; site.getsitepackages()[0]");
  }

  async wheel(file: RuntimeFile, bytes: Uint8Array) {
    const path = `/tmp/${fileName(file.url)}`;
    this.#pyodide.FS.writeFile(path, bytes);
    try {
      await this.#pyodide.runPythonAsync(
        `import micropip; await micropip.install("emfs:${path}", deps=False)`,
      );
    } finally {
      this.#pyodide.FS.unlink(path);
    }
  }

  /** `path` is such as "gomoku/engine/network/data/renju.weights". */
  data(path: string, bytes: Uint8Array) {
    writeFile(this.#pyodide.FS, `${this.#sitePackages}/${path}`, bytes);
  }

  /** What `keepEngine` kept on an earlier visit. */
  keptEngine(files: ArrayBuffer) {
    unpackFiles(this.#pyodide.FS, files);
  }

  keepEngine() {
    setAside("files", () => packFiles(this.#pyodide.FS, `${this.#sitePackages}/gomoku`));
  }

  /** False, with nothing of it left behind, when the compiled engine cannot run here. */
  async tryCompiled(kernels: string[], putInPlace: () => unknown) {
    try {
      await putInPlace();
      for (const name of kernels) this.#pyodide.pyimport(name).destroy();
      return true;
    } catch (error) {
      console.warn("The compiled engine did not load.", error);
      this.#pyodide.runPython(`
        import importlib, pathlib, shutil, sys
        for folder in pathlib.Path("${this.#sitePackages}").glob("gomoku*"):
            shutil.rmtree(folder)
        for name in [name for name in sys.modules if name.partition(".")[0] == "gomoku"]:
            del sys.modules[name]
        importlib.invalidate_caches()
      `);
      return false;
    }
  }
}
