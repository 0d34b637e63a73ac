import {
  commands,
  type CompletionItem,
  Disposable,
  Range,
  type TextDocument,
  type TextDocumentChangeEvent,
  workspace,
  WorkspaceEdit,
} from "vscode";
import { isProse } from "./switches";

const CHECK = "foreword.checkAccepted";
const ATTEMPTS = 10;

/**
 * Until the next reply comes, VS Code keeps showing the old menu, and accepting from it overwrites the
 * letters typed since. No API can prevent that, so this puts the letters back if the word does not fit them.
 */
export class StaleMenuGuard implements Disposable {
  private changedLine = "";
  private lastChange: { document: TextDocument; range: Range; text: string; replaced: string } | undefined;

  private readonly subscriptions = Disposable.from(
    workspace.onDidChangeTextDocument((event) => this.remember(event)),
    commands.registerCommand(CHECK, (text: string, prefix: string) => this.check(text, prefix)),
  );

  watch(item: CompletionItem): void {
    // The server's filter text is the part of the word that was typed when it was asked.
    const prefix = item.filterText ?? "";
    item.command = { command: CHECK, title: "", arguments: [item.insertText, prefix] };
  }

  private remember({ document, contentChanges: [change] }: TextDocumentChangeEvent): void {
    if (!change || !isProse(document)) return;
    const { start, end } = change.range;
    const range = new Range(start, start.translate(0, change.text.length));
    const replaced = this.changedLine.slice(start.character, end.character);
    this.lastChange = { document, range, text: change.text, replaced };
    this.changedLine = document.lineAt(start.line).text;
  }

  private async check(accepted: string, prefix: string): Promise<void> {
    if (this.lastChange?.text !== accepted) return;
    const { document, range, replaced } = this.lastChange;
    const fits = accepted.toLowerCase().startsWith(replaced.toLowerCase());
    if (fits || replaced.length <= prefix.length) return;
    // An edit is refused if the writer has typed meanwhile.
    for (let attempt = 0; attempt < ATTEMPTS && document.getText(range) === accepted; attempt++) {
      const edit = new WorkspaceEdit();
      edit.replace(document.uri, range, replaced);
      if (await workspace.applyEdit(edit)) return;
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
