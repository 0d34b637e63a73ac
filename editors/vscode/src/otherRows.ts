import {
  commands,
  type CompletionContext,
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  type Position,
  Range,
  type TextDocument,
  workspace,
} from "vscode";

/** Providers take this trigger character for none, but Foreword's own can tell the request by it. */
const PROBE = "";

export function isProbe(context: CompletionContext): boolean {
  return context.triggerCharacter === PROBE;
}

/** Whether VS Code opens a menu of its own as letters are typed, as it does in plain text. */
export function hasQuickSuggestions(document: TextDocument, place: "other" | "comments" = "other"): boolean {
  const setting = workspace.getConfiguration("editor", document).get("quickSuggestions");
  const there = setting instanceof Object ? (setting as Record<string, unknown>)[place] : setting;
  return there !== false && there !== "off" && there !== "inline";
}

/** The words of VS Code's own menu at a position, and those of other extensions. */
export async function otherWords(document: TextDocument, position: Position): Promise<string[]> {
  return (await otherRows(document, position)).map(labelOf);
}

/** How many rows would join Foreword's in a menu. Snippets do, while plain words give way. */
export async function countJoiningRows(document: TextDocument, position: Position): Promise<number> {
  const editor = workspace.getConfiguration("editor", document);
  const showsSnippets = editor.get("snippetSuggestions") !== "none" && editor.get("suggest.showSnippets");
  const hidden = [CompletionItemKind.Text, ...(showsSnippets ? [] : [CompletionItemKind.Snippet])];
  const typed = document.getText(document.getWordRangeAtPosition(position) ?? new Range(position, position));
  const rows = await otherRows(document, position);
  return rows.filter((row) => !hidden.some((kind) => kind === row.kind) && matches(row, typed)).length;
}

async function otherRows(document: TextDocument, position: Position): Promise<CompletionItem[]> {
  const command = "vscode.executeCompletionItemProvider";
  return (await commands.executeCommand<CompletionList>(command, document.uri, position, PROBE)).items;
}

/** As the menu filters: the first letter starts one of the row's words, and the others follow in order. */
function matches(row: CompletionItem, typed: string): boolean {
  const letters = typed.match(/[\p{L}\p{N}]/gu) ?? [];
  return new RegExp(`(?<!\\p{L})${letters.join(".*")}`, "iu").test(row.filterText ?? labelOf(row));
}

function labelOf({ label }: CompletionItem): string {
  return typeof label === "string" ? label : label.label;
}
