import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { basename, delimiter, isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import which from "which";

/**
 * The program with this absolute path, or with this name on PATH. The current folder may hold anybody's
 * files, and `which` would look there for a bare name: first on Windows, and for a relative entry of PATH.
 */
export async function findProgram(name: string): Promise<string | undefined> {
  const folders = (process.env.PATH ?? "").split(delimiter).map((folder) => folder.replaceAll('"', ""));
  const paths = name === basename(name) ? folders.map((folder) => join(folder, name)) : [name];
  for (const path of paths.filter((path) => isAbsolute(path))) {
    const program = await which(path, { nothrow: true });
    if (program) return program;
  }
  return undefined;
}

/** Runs a command of the `foreword` program to its end, and returns what it printed. */
export async function runForeword(program: string, ...args: string[]): Promise<string> {
  const options = { cwd: homedir(), windowsHide: true, maxBuffer: Infinity };
  const { stdout } = await promisify(execFile)(program, args, options).catch((cause) => {
    throw new Error(cause.stderr?.trim() || cause.message, { cause });
  });
  return stdout;
}
