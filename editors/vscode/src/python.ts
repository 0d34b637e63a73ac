import { execFile } from "node:child_process";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import type { LogOutputChannel } from "vscode";
import { findProgram } from "./programs";

const PYTHONS = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
const IS_RECENT = "import sys; sys.exit(sys.version_info < (3, 11))";

/** A virtual environment, made with uv if there is one, else with venv and pip. */
export class PythonEnvironment {
  constructor(
    private readonly folder: string,
    private readonly log: LogOutputChannel,
  ) {}

  script(name: string): string {
    const isWindows = process.platform === "win32";
    return isWindows ? join(this.folder, "Scripts", `${name}.exe`) : join(this.folder, "bin", name);
  }

  async create(): Promise<void> {
    const uv = await findProgram("uv");
    // With pip seeded, the environment can still be extended if uv goes away.
    if (uv) await this.run(uv, "venv", "--seed", "--python", ">=3.11", this.folder);
    else await this.run(await this.findPython(), "-m", "venv", this.folder);
  }

  async install(requirement: string): Promise<void> {
    const uv = await findProgram("uv");
    const python = this.script("python");
    if (uv) await this.run(uv, "pip", "install", "--compile-bytecode", "--python", python, requirement);
    else await this.run(python, "-m", "pip", "install", requirement);
  }

  async run(program: string, ...args: string[]): Promise<void> {
    this.log.info([program, ...args].join(" "));
    // Python and uv load code and configuration from the current folder, so it must not be a workspace.
    const options = { cwd: dirname(this.folder), windowsHide: true, maxBuffer: Infinity };
    const running = promisify(execFile)(program, args, options);
    for (const output of [running.child.stdout, running.child.stderr]) {
      if (output) createInterface(output).on("line", (line) => this.log.info(line));
    }
    await running.catch((cause) => {
      throw new Error(`\`${basename(program)} ${args.slice(0, 3).join(" ")}\` failed.`, { cause });
    });
  }

  private async findPython(): Promise<string> {
    for (const name of PYTHONS) {
      const python = await findProgram(name);
      if (!python) continue;
      try {
        await this.run(python, "-c", IS_RECENT);
        return python;
      } catch {
        this.log.info(`${python} is too old, or does not run`);
      }
    }
    throw new Error("Install Python 3.11 or newer, or uv, and then run “Foreword: Install Server”.");
  }
}
