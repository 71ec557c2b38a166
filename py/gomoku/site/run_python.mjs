// Runs a Python file in Pyodide under Node: node run_python.mjs FOLDER.
// FOLDER holds pyodide/ and main.py, and is the script's working directory.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const indexURL = join(folder, "pyodide");
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
// A fixed hash seed makes bytecode the same on every run, and it is smaller with no column numbers.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL, env });
pyodide.mountNodeFS("/job", folder);
pyodide.FS.chdir("/job");
try {
  await pyodide.runPythonAsync(pyodide.FS.readFile("main.py", { encoding: "utf8" }));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
