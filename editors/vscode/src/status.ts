import { commands, Disposable, StatusBarAlignment, window } from "vscode";
import type { Server } from "./server";
import { isProse, type Switches } from "./switches";

const LOOKS = {
  on: { icon: "edit", tooltip: "Foreword is suggesting words", command: "showCommands" },
  off: { icon: "circle-slash", tooltip: "Foreword is switched off", command: "showCommands" },
  stopped: { icon: "warning", tooltip: "Foreword's server is not running. Start it", command: "restart" },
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
    const events = [server.onDidChange, switches.onDidChange, window.onDidChangeActiveTextEditor];
    this.subscriptions = Disposable.from(this.item, ...events.map((on) => on(() => this.update())));
    this.update();
  }

  private update(): void {
    const document = window.activeTextEditor?.document;
    const state = !this.switches.isOn(document) ? "off" : this.server.isRunning ? "on" : "stopped";
    const applies = document !== undefined && isProse(document);
    const { icon, tooltip, command } = LOOKS[state];
    Object.assign(this.item, { text: `$(${icon}) Foreword`, tooltip, command: `foreword.${command}` });
    if (applies) this.item.show();
    else this.item.hide();
    void commands.executeCommand("setContext", "foreword.active", applies && state === "on");
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
