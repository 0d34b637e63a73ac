import { commands, CompletionTriggerKind, type Position, type TextDocument, window } from "vscode";
import type { Middleware } from "vscode-languageclient/node";
import type { StaleMenuGuard } from "./stale";
import type { Switches } from "./switches";

/** Indentation, quote and list markers, and a checkbox. After only these, Tab has to go on indenting. */
const BEFORE_TEXT = /^([\s\d>*+.)-]|\[[ xX]\])*$/;

/** Decides when the server is asked for suggestions. */
export function suggestionRules(switches: Switches, guard: StaleMenuGuard): Middleware {
  return {
    async provideCompletionItem(document, position, context, token, next) {
      const isAsked = context.triggerKind === CompletionTriggerKind.Invoke;
      if (!switches.isOn(document) || (!isAsked && isBeforeText(document, position))) return [];
      const list = await next(document, position, context, token);
      for (const item of list && "items" in list ? list.items : []) guard.watch(item);
      return list;
    },

    provideInlineCompletionItems(document, position, context, token, next) {
      if (!switches.isOn(document) || isBeforeText(document, position)) return [];
      return next(document, position, context, token);
    },
  };
}

/** VS Code's own command counts the space before a word as a word. */
export async function acceptWord(): Promise<void> {
  const acceptPart = () => commands.executeCommand("editor.action.inlineSuggest.acceptNextWord");
  await acceptPart();
  const editor = window.activeTextEditor;
  if (editor && textBefore(editor.document, editor.selection.active).endsWith(" ")) await acceptPart();
}

function isBeforeText(document: TextDocument, position: Position): boolean {
  return BEFORE_TEXT.test(textBefore(document, position));
}

function textBefore(document: TextDocument, position: Position): string {
  return document.lineAt(position).text.slice(0, position.character);
}
