import { commands, Disposable, StatusBarAlignment, window } from "vscode";
import type { Server } from "./server";
import { isProse, type Switches } from "./switches";

const LOOKS = {
  on: { text: "$(edit) Foreword", tooltip: "Foreword is suggesting words" },
  off: { text: "$(circle-slash) Foreword", tooltip: "Foreword is switched off" },
  stopped: { text: "$(debug-disconnect) Foreword", tooltip: "Foreword's server is not running" },
};

/** Foreword's state in the active file: shown in the status bar, and told to the key bindings. */
export class StatusItem implements Disposable {
  private readonly item = window.createStatusBarItem("status", StatusBarAlignment.Right);
  private readonly subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    private readonly switches: Switches,
  ) {
    this.item.name = "Foreword";
    this.item.command = "foreword.showCommands";
    const events = [server.onDidChange, switches.onDidChange, window.onDidChangeActiveTextEditor];
    this.subscriptions = Disposable.from(this.item, ...events.map((on) => on(() => this.update())));
    this.update();
  }

  private update(): void {
    const document = window.activeTextEditor?.document;
    const state = !this.switches.isOn(document) ? "off" : this.server.isRunning ? "on" : "stopped";
    const applies = document !== undefined && isProse(document);
    Object.assign(this.item, LOOKS[state]);
    if (applies) this.item.show();
    else this.item.hide();
    void commands.executeCommand("setContext", "foreword.active", applies && state === "on");
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
