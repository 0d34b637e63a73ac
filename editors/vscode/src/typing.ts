import {
  Disposable,
  EventEmitter,
  type Position,
  type TextDocument,
  type TextDocumentChangeEvent,
  window,
  workspace,
} from "vscode";
import { COMMIT_BOX } from "./prose";

/** An edit in the text that has the focus. It has `typed` nothing if it deleted, undid or was in many places. */
export interface Keystroke {
  document: TextDocument;
  position: Position;
  typed: string;
}

const PART_OF_A_WORD = /^[\p{L}\p{M}\p{N}'’_-]+$/u;

export function isInWord(text: string): boolean {
  return PART_OF_A_WORD.test(text);
}

/** What the writer did last, and when. VS Code does not tell a provider why it is being asked. */
export class Typing implements Disposable {
  private last: Keystroke | undefined;
  private lastActiveAt = 0;
  private readonly edited = new EventEmitter<Keystroke>();
  readonly onDidEdit = this.edited.event;

  private readonly subscriptions = Disposable.from(
    this.edited,
    workspace.onDidChangeTextDocument((event) => this.record(event)),
    window.onDidChangeTextEditorSelection(() => this.noteActivity()),
  );

  get idleMs(): number {
    return performance.now() - this.lastActiveAt;
  }

  noteActivity(): void {
    this.lastActiveAt = performance.now();
  }

  /** What the last edit typed, if it ended at the position. */
  justTyped(document: TextDocument, position: Position): string {
    const { last } = this;
    return last?.document === document && last.position.isEqual(position) ? last.typed : "";
  }

  private record({ document, contentChanges, reason: undoOrRedo }: TextDocumentChangeEvent): void {
    const [change] = contentChanges;
    const isWrittenIn = document === window.activeTextEditor?.document || document.languageId === COMMIT_BOX;
    if (!change || !isWrittenIn) return;
    const isTyped = contentChanges.length === 1 && !undoOrRedo;
    const position = document.positionAt(change.rangeOffset + change.text.length);
    this.last = { document, position, typed: isTyped ? change.text : "" };
    this.noteActivity();
    this.edited.fire(this.last);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
