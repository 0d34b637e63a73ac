import {
  commands,
  type CompletionItem,
  Disposable,
  Range,
  type TextDocument,
  type TextDocumentChangeEvent,
  TextDocumentChangeReason,
  workspace,
  WorkspaceEdit,
} from "vscode";
import type { Switches } from "./switches";

interface Change {
  document: TextDocument;
  range: Range;
  text: string;
  replaced: string;
}

const CHECK = "foreword.checkAccepted";
const ATTEMPTS = 10;

/**
 * Until the next reply comes, VS Code keeps showing the old menu, and accepting from it overwrites the
 * letters typed since. No API can prevent that, so this puts the letters back if the word does not fit them.
 */
export class StaleMenuGuard implements Disposable {
  private changedLine = "";
  private lastChange: Change | undefined;
  private takenBack: Change | undefined;
  private isRepaired = false;

  private readonly subscriptions = Disposable.from(
    workspace.onDidChangeTextDocument((event) => this.remember(event)),
    workspace.onDidChangeTextDocument((event) => this.undoPastRepair(event)),
    commands.registerCommand(CHECK, (text: string, prefix: string) => this.check(text, prefix)),
  );

  constructor(private readonly switches: Switches) {}

  watch(item: CompletionItem): void {
    // The server's filter text is the part of the word that was typed when it was asked.
    const prefix = item.filterText ?? "";
    item.command = { command: CHECK, title: "", arguments: [item.insertText, prefix] };
  }

  private remember({ document, contentChanges: [change] }: TextDocumentChangeEvent): void {
    if (!change || !this.switches.isOn(document)) return;
    const { start, end } = change.range;
    const range = new Range(start, start.translate(0, change.text.length));
    const replaced = this.changedLine.slice(start.character, end.character);
    this.lastChange = { document, range, text: change.text, replaced };
    this.changedLine = document.lineAt(start.line).text;
  }

  private async check(accepted: string, prefix: string): Promise<void> {
    this.takenBack = undefined;
    const change = this.lastChange;
    if (change?.text !== accepted) return;
    const { document, range, replaced } = change;
    const fits = accepted.toLowerCase().startsWith(replaced.toLowerCase());
    if (fits || replaced.length <= prefix.length) return;
    this.takenBack = change;
    // An edit is refused if the writer has typed meanwhile.
    for (let attempt = 0; attempt < ATTEMPTS && isInPlace(change); attempt++) {
      const edit = new WorkspaceEdit();
      edit.replace(document.uri, range, replaced);
      if (await workspace.applyEdit(edit)) return;
    }
  }

  /** The repair is an undo step of its own, and undoing only that would bring the wrong word back. */
  private undoPastRepair({ document, contentChanges, reason }: TextDocumentChangeEvent): void {
    const change = this.takenBack;
    if (change?.document !== document || !contentChanges.length) return;
    const bringsItBack = reason === TextDocumentChangeReason.Undo && this.isRepaired && isInPlace(change);
    if (bringsItBack) void commands.executeCommand("undo");
    else this.isRepaired = isInPlace({ ...change, text: change.replaced });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}

function isInPlace({ document, range: { start }, text }: Change): boolean {
  return document.getText(new Range(start, start.translate(0, text.length))) === text;
}
