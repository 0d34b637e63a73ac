import {
  type CancellationToken,
  commands,
  type CompletionContext,
  type CompletionItemProvider,
  type InlineCompletionContext,
  InlineCompletionItem,
  type InlineCompletionItemProvider,
  type Position,
  Range,
  type TextDocument,
  window,
  workspace,
  WorkspaceEdit,
} from "vscode";
import { ContextKey } from "./contextKey";
import type { Menu } from "./menu";
import { hasQuickSuggestions, isProbe, otherWords } from "./otherRows";
import { isBeforeFirstWord, isCode } from "./prose";
import type { Server } from "./server";
import type { Switches } from "./switches";
import { isInWord, type Keystroke, type Typing } from "./typing";

/** Grey text at a position. VS Code keeps showing what is left of it while the writer types along. */
interface Offer {
  document: TextDocument;
  position: Position;
  text: string;
}

const FIRST_WORD = /^\s*\S+/;
const ONLY_LETTERS = /^\p{L}+$/u;

/** The grey text after the cursor. */
export class Ghost implements InlineCompletionItemProvider, CompletionItemProvider {
  /** Set while the grey text is Foreword's, so that the key bindings leave other extensions' alone. */
  private readonly place = new ContextKey<"endOfLine" | "withinLine">("ghost");
  private offer: Offer | undefined;
  private isPartlyAccepted = false;
  private accepting = Promise.resolve();
  /** The row that a menu had highlighted first, since the last edit. */
  private firstRow: string | undefined;

  constructor(
    private readonly server: Server,
    private readonly switches: Switches,
    private readonly typing: Typing,
    private readonly menu: Menu,
  ) {}

  follow({ document, position }: Keystroke): void {
    const rest = this.restAt(document, position);
    this.offer = rest ? { document, position, text: rest } : undefined;
    this.isPartlyAccepted &&= Boolean(rest);
    this.firstRow = undefined;
  }

  async provideInlineCompletionItems(
    document: TextDocument,
    position: Position,
    context: InlineCompletionContext,
    token: CancellationToken,
  ): Promise<InlineCompletionItem[]> {
    const row = context.selectedCompletionInfo;
    const isWanted = this.isWanted(document, position, row?.text);
    let text = isWanted ? await this.suggest(document, position, context, token) : "";
    if (!row && (await this.steersQuickSuggestions({ document, position, text }))) text = "";
    if (token.isCancellationRequested) return [];

    this.offer = text ? { document, position, text } : undefined;
    const isAtEnd = document.lineAt(position).range.end.isEqual(position);
    void this.place.set(text ? (isAtEnd ? "endOfLine" : "withinLine") : undefined);
    // Beside a menu, VS Code shows only text that has the row's range and extends it.
    const range = new Range(row?.range.start ?? position, position);
    return text ? [new InlineCompletionItem(document.getText(range) + text, range)] : [];
  }

  /** Offers no rows. It is the one moment to take the grey text away before VS Code's menu opens. */
  async provideCompletionItems(_: TextDocument, __: Position, ___: unknown, context: CompletionContext) {
    if (this.offer && !isProbe(context) && (await this.steersQuickSuggestions(this.offer))) {
      await commands.executeCommand("editor.action.inlineSuggest.hide");
    }
    return undefined;
  }

  /** Quick presses take turns, so that each sees the text that the one before has left. */
  acceptWord(): Promise<void> {
    const accept = () => this.offer && this.acceptFirstWord(this.offer);
    return (this.accepting = this.accepting.then(accept, accept));
  }

  /** VS Code's own command stops at a space or an apostrophe, and makes an undo step of each part. */
  private async acceptFirstWord({ document, position, text }: Offer): Promise<void> {
    const word = FIRST_WORD.exec(text)?.[0] ?? text;
    this.isPartlyAccepted = true;
    // It is still the better one where it will do: it knows whose grey text shows, if several have some.
    if (ONLY_LETTERS.test(word)) return commands.executeCommand("editor.action.inlineSuggest.acceptNextWord");
    const edit = new WorkspaceEdit();
    edit.insert(document.uri, position, word);
    await workspace.applyEdit(edit);
  }

  private isWanted(document: TextDocument, position: Position, row: string | undefined): boolean {
    this.firstRow ??= row;
    // A writer who has chosen a row, or closed the menu, has decided.
    if (row !== this.firstRow || (row !== undefined && this.menu.isWritersChoice)) return false;
    const editor = window.activeTextEditor;
    // With several cursors, Escape has other work to do.
    if (editor?.document === document && editor.selections.length > 1) return false;
    return this.switches.isOn(document) && !isBeforeFirstWord(document, position);
  }

  /** The text that is missing after the position. */
  private async suggest(
    document: TextDocument,
    position: Position,
    context: InlineCompletionContext,
    token: CancellationToken,
  ): Promise<string> {
    const rest = this.isPartlyAccepted && this.restAt(document, position);
    if (rest) return rest;
    const item = await this.server.ghost(document, position, context, token);
    return item ? String(item.insertText).slice(item.range ? document.getText(item.range).length : 0) : "";
  }

  private restAt(document: TextDocument, position: Position): string {
    const { offer } = this;
    if (offer?.document !== document || position.isBefore(offer.position)) return "";
    const typed = document.getText(new Range(offer.position, position));
    return offer.text.startsWith(typed) ? offer.text.slice(typed.length) : "";
  }

  /** A menu that opens over grey text highlights the row that matches it, and so changes what Enter types. */
  private async steersQuickSuggestions({ document, position, text }: Offer): Promise<boolean> {
    const word = document.getWordRangeAtPosition(position);
    if (!text || !word || !isInWord(this.typing.justTyped(document, position))) return false;
    if (!hasQuickSuggestions(document, isCode(document) ? "comments" : "other")) return false;
    const typed = document.getText(word.with({ end: position }));
    const rows = await otherWords(document, position);
    return rows.some((row) => row.length > typed.length && (typed + text).startsWith(row));
  }
}
