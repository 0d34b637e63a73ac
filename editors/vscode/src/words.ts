import { Uri, window } from "vscode";
import type { Server } from "./server";

type WordLists = Record<"added" | "blocked", { path: string; words: string[] }>;

const WORD = /[\p{L}\p{M}\p{N}]+(['’-][\p{L}\p{M}\p{N}]+)*/u;
const DONE = { add: "added", block: "blocked", remove: "removed" };

/** Asks for a word, offering the one at the cursor, and changes the writer's lists. */
export async function changeWord(server: Server, action: keyof typeof DONE): Promise<void> {
  const answer = await window.showInputBox({ prompt: `The word to ${action}`, value: wordAtCursor() });
  const word = answer?.trim();
  if (!word) return;
  await server.execute(`foreword.words.${action}`, word);
  window.setStatusBarMessage(`Foreword ${DONE[action]} “${word}”`, 5000);
}

/** Shows both lists. Choosing a word opens the file that holds it. */
export async function listWords(server: Server): Promise<void> {
  const lists = await server.execute<WordLists>("foreword.words.list");
  const items = Object.entries(lists).flatMap(([description, { path, words }]) =>
    words.map((label) => ({ label, description, path })),
  );
  const placeHolder = items.length ? "Choose a word to edit its list" : "No word is added or blocked";
  const chosen = await window.showQuickPick(items, { placeHolder, matchOnDescription: true });
  if (chosen) await window.showTextDocument(Uri.file(chosen.path));
}

function wordAtCursor(): string {
  const editor = window.activeTextEditor;
  if (!editor) return "";
  const { document, selection } = editor;
  const range = selection.isEmpty ? document.getWordRangeAtPosition(selection.active, WORD) : selection;
  return range ? document.getText(range) : "";
}
