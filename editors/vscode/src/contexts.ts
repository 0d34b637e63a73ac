import { Disposable, window, workspace } from "vscode";
import { ContextKey } from "./contextKey";
import { COMMIT_BOX, isCode } from "./prose";
import type { Server } from "./server";
import type { Switches } from "./switches";

/** Tells the palette which way each switch stands, and the key bindings where Foreword is at work. */
export function publishContexts(server: Server, switches: Switches): Disposable {
  const onInGeneral = new ContextKey<boolean>("onInGeneral");
  const onInFile = new ContextKey<boolean>("onInFile");
  const inCode = new ContextKey<boolean>("inCode");
  const activeLanguages = new ContextKey<string[]>("activeLanguages");

  const update = () => {
    const file = window.activeTextEditor?.document;
    // The commit box can have the focus, but is never the active editor.
    const writable = workspace.textDocuments.filter(
      (open) => open === file || open.languageId === COMMIT_BOX,
    );
    const served = server.isRunning ? writable.filter((document) => switches.isOn(document)) : [];
    void onInGeneral.set(switches.isOnInGeneral);
    void onInFile.set(file !== undefined && switches.isOn(file));
    void inCode.set(file !== undefined && isCode(file));
    void activeLanguages.set(served.map((document) => document.languageId));
  };

  update();
  const events = [server.onDidChangeState, switches.onDidChange, window.onDidChangeActiveTextEditor];
  return Disposable.from(...events.map((on) => on(update)));
}
