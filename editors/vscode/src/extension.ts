import { commands, type ExtensionContext, window, workspace } from "vscode";
import { Installation } from "./installation";
import { Server } from "./server";
import { Setup } from "./setup";
import { StaleMenuGuard } from "./stale";
import { StatusItem } from "./status";
import { acceptWord, suggestionRules } from "./suggestions";
import { Switches } from "./switches";
import { changeWord, listWords } from "./words";

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("Foreword", { log: true });
  const switches = new Switches();
  const guard = new StaleMenuGuard();
  const running = (server = new Server(suggestionRules(switches, guard), log));
  const setup = new Setup(running, new Installation(context, log), log);
  const status = new StatusItem(running, switches);

  const followSwitches = async () => {
    if (switches.isOnAnywhere()) await setup.start();
    else await setup.stop();
  };

  const handlers = {
    toggle: () => switches.toggleEverywhere(),
    toggleFile: () => switches.toggleFile(window.activeTextEditor?.document),
    acceptWord,
    addWord: () => changeWord(running, "add"),
    blockWord: () => changeWord(running, "block"),
    removeWord: () => changeWord(running, "remove"),
    listWords: () => listWords(running),
    restart: () => setup.restart(),
    install: () => setup.install(),
    showLog: () => log.show(),
    showCommands: () => commands.executeCommand("workbench.action.quickOpen", ">Foreword: "),
  };

  context.subscriptions.push(
    log,
    switches,
    guard,
    status,
    switches.onDidChange(followSwitches),
    workspace.onDidChangeConfiguration((change) => setup.applySettings(change)),
    ...Object.entries(handlers).map(([name, run]) => commands.registerCommand(`foreword.${name}`, run)),
  );
  void followSwitches();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
