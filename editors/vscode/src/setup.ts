import { homedir } from "node:os";
import { commands, type ConfigurationChangeEvent, type LogOutputChannel, window, workspace } from "vscode";
import which from "which";
import type { Installation } from "./installation";
import type { Server } from "./server";

/** Gets a server running: finds the program, offers to install it, and says what went wrong. */
export class Setup {
  private hasTried = false;
  private program: string | null = null;
  private queue = Promise.resolve();

  constructor(
    private readonly server: Server,
    private readonly installation: Installation,
    private readonly log: LogOutputChannel,
  ) {}

  /** Tries once until the next stop, so that a missing server is reported once. */
  start(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.hasTried) await this.launch();
    });
  }

  stop(): Promise<void> {
    return this.inTurn(async () => {
      this.hasTried = false;
      await this.server.stop();
    });
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  install(): Promise<void> {
    return this.inTurn(async () => {
      await this.server.stop(); // Windows does not let a running program be replaced.
      await this.installation.install(wantedModel()).catch((error) => this.report(error));
      await this.launch();
    });
  }

  applySettings(change: ConfigurationChangeEvent): void {
    if (!change.affectsConfiguration("foreword")) return;
    const affects = (name: string) => change.affectsConfiguration(`foreword.${name}`);
    void this.inTurn(() => this.server.sendSettings());
    if (affects("path") && this.hasTried) void this.restart();
    if (affects("neural") || affects("model")) void this.offerModel();
  }

  /** A server that the writer installed is theirs to extend, and it says itself what it lacks. */
  private async offerModel(): Promise<void> {
    const model = wantedModel();
    if (!model || this.program !== this.installation.program) return;
    if ((await this.installation.receipt())?.model === model) return;
    const question = `Foreword needs to download the language model ${model} and the packages that run it.`;
    if (await window.showInformationMessage(question, "Download")) await this.install();
  }

  private async launch(): Promise<void> {
    this.hasTried = true;
    const chosen = workspace.getConfiguration("foreword").get("path", "");
    const name = chosen.replace(/^~(?=[/\\])/, homedir) || "foreword";
    this.program = await which(name, { nothrow: true });
    if (!this.program && !chosen) this.program = await this.installation.upToDateProgram();

    if (this.program) {
      // The language client shows a failed start itself.
      await this.server.start(this.program).catch((error) => this.log.error(error));
      void this.offerModel();
    } else {
      void (chosen ? reportWrongPath(chosen) : this.offerInstall());
    }
  }

  private async offerInstall(): Promise<void> {
    const question = "Foreword needs its server. Install it now? This downloads a few Python packages.";
    if (await window.showInformationMessage(question, "Install")) await this.install();
  }

  /** Starting, stopping and installing must not overlap. */
  private inTurn(step: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(step).catch((error) => this.report(error)));
  }

  private report(error: Error): void {
    this.log.error(error);
    const shown = window.showErrorMessage(`Foreword: ${error.message}`, "Show Log");
    void shown.then((chosen) => chosen && this.log.show());
  }
}

function wantedModel(): string | undefined {
  const settings = workspace.getConfiguration("foreword");
  return settings.get("neural") ? settings.get("model") : undefined;
}

async function reportWrongPath(path: string): Promise<void> {
  const message = `Foreword: ${path} is not a program. Correct or clear the setting foreword.path.`;
  if (await window.showErrorMessage(message, "Open Setting")) {
    await commands.executeCommand("workbench.action.openSettings", "foreword.path");
  }
}
