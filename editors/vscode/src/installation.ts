import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type ExtensionContext, type LogOutputChannel, ProgressLocation, window } from "vscode";
import { PythonEnvironment } from "./python";

/** What was installed. It is written last, so an interrupted install has none. */
interface Receipt {
  wheel: string;
  model?: string;
}

/** The server that the extension installs into its own storage, from the wheel that it carries. */
export class Installation {
  private readonly storage: string;
  private readonly environment: PythonEnvironment;
  private readonly receiptFile: string;
  readonly program: string;

  constructor(
    private readonly context: ExtensionContext,
    log: LogOutputChannel,
  ) {
    this.storage = context.globalStorageUri.fsPath;
    this.environment = new PythonEnvironment(join(this.storage, "server"), log);
    this.receiptFile = join(this.environment.folder, "receipt.json");
    this.program = this.environment.script("foreword");
  }

  receipt(): Promise<Receipt | undefined> {
    return readFile(this.receiptFile, "utf8")
      .then(JSON.parse)
      .catch(() => undefined);
  }

  /** The installed program, if any, after bringing it level with an updated extension. */
  async upToDateProgram(): Promise<string | null> {
    const receipt = await this.receipt();
    if (!receipt) return null;
    if (receipt.wheel !== (await this.wheel()).identity) await this.install(receipt.model);
    return this.program;
  }

  async install(model: string | undefined): Promise<void> {
    const wheel = await this.wheel();
    const record = (receipt: Receipt) => writeFile(this.receiptFile, JSON.stringify(receipt));
    const options = { location: ProgressLocation.Notification, title: "Foreword" };
    await window.withProgress(options, async (progress) => {
      if ((await this.receipt())?.wheel !== wheel.identity || !model) {
        progress.report({ message: "Installing the server…" });
        await mkdir(this.storage, { recursive: true });
        await this.environment.create();
        await this.environment.install(wheel.path);
        await record({ wheel: wheel.identity });
      }
      // This part comes after the receipt, so that its failure leaves a working server.
      if (model) {
        progress.report({ message: "Installing the packages that run the model…" });
        await this.environment.install(`${wheel.path}[neural]`);
        progress.report({ message: `Downloading ${model}…` });
        await this.environment.run(this.program, "model", "download", "--", model);
        await record({ wheel: wheel.identity, model });
      }
    });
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
