// Puts the engine, and later its parts, into a running Python.

import { fileName } from "./download.js";
import { packFiles, setAside, unpackFiles, writeFile } from "./snapshot.js";

/** @import {RuntimeFile} from "./download.js" */
/** @import {Pyodide} from "./python.js" */

export class Installer {
  #pyodide;
  /** @type {string} */
  #sitePackages;

  /** @param {Pyodide} pyodide */
  constructor(pyodide) {
    this.#pyodide = pyodide;
    this.#sitePackages = pyodide.runPython("import site; site.getsitepackages()[0]");
  }

  /**
   * @param {RuntimeFile} file
   * @param {Uint8Array} bytes
   */
  async wheel(file, bytes) {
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

  /**
   * @param {string} path such as "gomoku/engine/network/data/renju.weights"
   * @param {Uint8Array} bytes
   */
  data(path, bytes) {
    writeFile(this.#pyodide.FS, `${this.#sitePackages}/${path}`, bytes);
  }

  /** @param {ArrayBuffer} files that `keepEngine` kept on an earlier visit */
  keptEngine(files) {
    unpackFiles(this.#pyodide.FS, files);
  }

  keepEngine() {
    setAside("files", () => packFiles(this.#pyodide.FS, `${this.#sitePackages}/gomoku`));
  }

  /**
   * False, with nothing of it left behind, when the compiled engine cannot run here.
   * @param {string[]} kernels
   * @param {() => unknown} putInPlace
   */
  async tryCompiled(kernels, putInPlace) {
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
