import { Disposable, EventEmitter, languages, type TextDocument, workspace } from "vscode";

export const PROSE = ["markdown", "plaintext", "git-commit"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

export function isProse(document: TextDocument): boolean {
  return languages.match(PROSE, document) > 0;
}

/** Where Foreword is on: the `enabled` setting, and the open files that were switched by hand. */
export class Switches implements Disposable {
  private readonly files = new Map<TextDocument, boolean>();
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  private readonly subscriptions = Disposable.from(
    this.changed,
    workspace.onDidCloseTextDocument((document) => this.files.delete(document)),
    workspace.onDidOpenTextDocument((document) => isProse(document) && this.changed.fire()),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("foreword.enabled")) this.changed.fire();
    }),
  );

  /** Whether Foreword is on in a document or, without one, in general. */
  isOn(document?: TextDocument): boolean {
    const byHand = document && this.files.get(document);
    return byHand ?? workspace.getConfiguration("foreword", document).get("enabled", true);
  }

  isOnAnywhere(): boolean {
    return this.isOn() || workspace.textDocuments.some((open) => isProse(open) && this.isOn(open));
  }

  toggleFile(document: TextDocument | undefined): void {
    if (!document) return;
    this.files.set(document, !this.isOn(document));
    this.changed.fire();
  }

  async toggleEverywhere(): Promise<void> {
    this.files.clear();
    const settings = workspace.getConfiguration("foreword");
    // A workspace's value would hide a change to the user's.
    const inUserSettings = settings.inspect("enabled")?.workspaceValue === undefined;
    await settings.update("enabled", !this.isOn(), inUserSettings);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
