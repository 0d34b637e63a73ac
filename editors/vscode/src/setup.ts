import { homedir } from "node:os";
import { commands, type ConfigurationChangeEvent, type LogOutputChannel, window, workspace } from "vscode";
import type { Installation, Installed } from "./installation";
import { findProgram } from "./programs";
import type { Server } from "./server";
import type { Switches } from "./switches";

/** Keeps a server running while one is wanted: finds the program, installs it, and says what went wrong. */
export class Setup {
  /** It tries once until the next stop, so that a missing server is reported once. */
  private hasTried = false;
  private hasTriedUpdate = false;
  /** The extension's own server, if that is the one in use. */
  private installed: Installed | undefined;
  private queue = Promise.resolve();
  private installs = Promise.resolve();

  constructor(
    private readonly server: Server,
    private readonly switches: Switches,
    private readonly installation: Installation,
    private readonly log: LogOutputChannel,
  ) {}

  /** The server starts with the first file that needs it, and ends when Foreword is switched off. */
  followSwitches(): Promise<void> {
    return this.inTurn(async () => {
      if (this.switches.isOnInAnOpenFile) {
        if (!this.hasTried) await this.launch();
      } else if (!this.switches.isOnInGeneral) {
        await this.stop();
      }
      this.server.followCode();
    });
  }

  async restart(): Promise<void> {
    await this.inTurn(() => this.stop());
    await this.followSwitches();
  }

  /** The running server goes on working meanwhile, and stays if this fails. */
  install(model?: string): Promise<void> {
    const install = async () => {
      const current = await this.installation.current();
      try {
        await this.installation.install(model ?? current?.model);
      } catch (error) {
        return this.report(error as Error, current && "The server that was installed before stays in use.");
      }
      await this.restart();
      await this.installation.prune();
    };
    return (this.installs = this.installs.then(install));
  }

  applySettings(change: ConfigurationChangeEvent): void {
    if (!change.affectsConfiguration("foreword")) return;
    const affects = (name: string) => change.affectsConfiguration(`foreword.${name}`);
    void this.inTurn(() => this.server.sendSettings());
    if (affects("path")) void this.restart();
    if (affects("neural") || affects("model")) void this.offerModel();
  }

  /** The program in the setting, else the one on PATH, else the extension's own. */
  async program(): Promise<string | undefined> {
    const chosen = chosenPath();
    if (chosen) return findProgram(chosen.replace(/^~(?=[/\\])/, homedir));
    return (await findProgram("foreword")) ?? (await this.installation.current())?.program;
  }

  private async launch(): Promise<void> {
    this.hasTried = true;
    const program = await this.program();
    if (!program) return void (chosenPath() ? reportWrongPath() : this.offerInstall());
    // The language client shows a failed start itself.
    await this.server.start(program).catch((error) => this.log.error(error));

    const current = await this.installation.current();
    this.installed = current?.program === program ? current : undefined;
    if (this.installed && !this.hasTriedUpdate && (await this.installation.isOutdated(this.installed))) {
      this.hasTriedUpdate = true;
      void this.install();
    } else {
      void this.offerModel();
    }
  }

  private async stop(): Promise<void> {
    this.hasTried = false;
    this.installed = undefined;
    await this.server.stop();
  }

  private async offerInstall(): Promise<void> {
    const question = "Foreword needs its server. Install it now? This downloads a few Python packages.";
    if (await window.showInformationMessage(question, "Install")) await this.install();
  }

  /** A server that the writer installed is theirs to extend, and it says itself what it lacks. */
  private async offerModel(): Promise<void> {
    const model = wantedModel();
    if (!model || !this.installed || this.installed.model === model) return;
    const question = `Foreword needs to download the language model ${model} and the packages that run it.`;
    if (await window.showInformationMessage(question, "Download")) await this.install(model);
  }

  /** Starting and stopping must not overlap. */
  private inTurn(step: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(step).catch((error) => this.report(error)));
  }

  private report(error: Error, outcome = ""): void {
    this.log.error(error);
    const shown = window.showErrorMessage(`Foreword: ${error.message} ${outcome}`.trim(), "Show Log");
    void shown.then((chosen) => chosen && this.log.show());
  }
}

function chosenPath(): string {
  return workspace.getConfiguration("foreword").get("path", "");
}

function wantedModel(): string | undefined {
  const settings = workspace.getConfiguration("foreword");
  return settings.get("neural") ? settings.get("model") : undefined;
}

async function reportWrongPath(): Promise<void> {
  const cure = "Give the setting foreword.path a full path, or clear it.";
  if (await window.showErrorMessage(`Foreword: ${chosenPath()} is not a program. ${cure}`, "Open Setting")) {
    await commands.executeCommand("workbench.action.openSettings", "foreword.path");
  }
}
