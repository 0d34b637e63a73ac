import { mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type ExtensionContext, type LogOutputChannel, ProgressLocation, window } from "vscode";
import { PythonEnvironment } from "./python";
import { tryServer } from "./trial";

/** What a folder holds. It is written once that server has answered, so a failed install has none. */
interface Receipt {
  wheel: string;
  model?: string;
}

export interface Installed extends Receipt {
  folder: string;
  program: string;
  finishedAt: number;
}

const FOLDER_PREFIX = "server";
const RECEIPT = "receipt.json";
/** Until it is this old, a folder with no receipt may be another window's install. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/**
 * The server that the extension installs into its own storage, from the wheel that it carries. Each
 * install gets a new folder, and the one with the newest receipt is in use.
 */
export class Installation {
  private readonly storage: string;

  constructor(
    private readonly context: ExtensionContext,
    private readonly log: LogOutputChannel,
  ) {
    this.storage = context.globalStorageUri.fsPath;
  }

  async current(): Promise<Installed | undefined> {
    const installs = await Promise.all((await this.folders()).map((folder) => this.read(folder)));
    return installs.filter((install) => install !== undefined).sort((a, b) => b.finishedAt - a.finishedAt)[0];
  }

  async isOutdated({ wheel }: Installed): Promise<boolean> {
    return wheel !== (await this.wheel()).identity;
  }

  /** If this fails, the current server is as it was. */
  async install(model: string | undefined): Promise<void> {
    const wheel = await this.wheel();
    const before = await this.current();
    await mkdir(this.storage, { recursive: true });
    const folder = await mkdtemp(join(this.storage, `${FOLDER_PREFIX}-`));
    try {
      await this.fill(new PythonEnvironment(folder, this.log), wheel.path, model);
      // Every window updates at once. The first to finish is already running its copy.
      const now = await this.current();
      if (now?.folder !== before?.folder && now?.wheel === wheel.identity && now.model === model) return;
      await writeFile(join(folder, RECEIPT), JSON.stringify({ wheel: wheel.identity, model }));
    } finally {
      if (!(await this.read(folder))) await this.remove(folder);
    }
  }

  /** Deletes the servers that the current one has replaced, and what interrupted installs have left. */
  async prune(): Promise<void> {
    const current = await this.current();
    for (const folder of await this.folders()) {
      const install = await this.read(folder);
      const touchedAt = (await stat(folder).catch(() => undefined))?.mtimeMs ?? Date.now();
      const isReplaced = install && current && install.finishedAt < current.finishedAt;
      if (install ? isReplaced : Date.now() - touchedAt > ABANDONED_AFTER_MS) await this.remove(folder);
    }
  }

  private async fill(
    environment: PythonEnvironment,
    wheel: string,
    model: string | undefined,
  ): Promise<void> {
    const program = environment.script("foreword");
    const options = { location: ProgressLocation.Notification, title: "Foreword" };
    await window.withProgress(options, async (progress) => {
      progress.report({ message: "Installing the server…" });
      await environment.create();
      await environment.install(model ? `${wheel}[neural]` : wheel);
      if (model) {
        progress.report({ message: `Downloading ${model}…` });
        await environment.run(program, "model", "download", "--", model);
      }
      await tryServer(program, this.log);
    });
  }

  private async folders(): Promise<string[]> {
    const names = await readdir(this.storage).catch(() => []);
    return names.filter((name) => name.startsWith(FOLDER_PREFIX)).map((name) => join(this.storage, name));
  }

  private async read(folder: string): Promise<Installed | undefined> {
    try {
      const receipt: Receipt = JSON.parse(await readFile(join(folder, RECEIPT), "utf8"));
      const finishedAt = (await stat(join(folder, RECEIPT))).mtimeMs;
      const program = new PythonEnvironment(folder, this.log).script("foreword");
      return { ...receipt, folder, program, finishedAt };
    } catch {
      return undefined;
    }
  }

  /** Windows keeps a running program's files. They go at a later try. */
  private remove(folder: string): Promise<void> {
    return rm(folder, { recursive: true, force: true }).catch((error) => this.log.warn(String(error)));
  }

  private async wheel(): Promise<{ path: string; identity: string }> {
    const folder = this.context.asAbsolutePath("dist");
    const name = (await readdir(folder)).find((file) => file.endsWith(".whl"));
    if (!name) throw new Error("This build of the extension carries no server. Build it with `make vsix`.");
    const path = join(folder, name);
    // The size tells apart two builds of one version.
    return { path, identity: `${name} ${(await stat(path)).size}` };
  }
}
