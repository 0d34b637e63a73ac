import {
  type ConfigurationScope,
  ConfigurationTarget,
  Disposable,
  EventEmitter,
  type TextDocument,
  workspace,
} from "vscode";
import { isCode, isProse } from "./prose";

/** Where Foreword is on: the settings `enabled` and `comments`, and the open files that were switched by hand. */
export class Switches implements Disposable {
  private readonly files = new Map<TextDocument, boolean>();
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  private readonly subscriptions = Disposable.from(
    this.changed,
    workspace.onDidOpenTextDocument((document) => this.isOn(document) && this.changed.fire()),
    workspace.onDidCloseTextDocument((document) => this.files.delete(document) && this.changed.fire()),
    workspace.onDidChangeConfiguration((change) => {
      const affects = (name: string) => change.affectsConfiguration(`foreword.${name}`);
      if (affects("enabled") && !this.isOnInGeneral) this.files.clear();
      if (affects("enabled") || affects("comments")) this.changed.fire();
    }),
  );

  get isOnInGeneral(): boolean {
    return isEnabled();
  }

  get isOnInAnOpenFile(): boolean {
    return workspace.textDocuments.some((document) => this.isOn(document));
  }

  /** The open files of code in which Foreword is on. */
  get codeFiles(): TextDocument[] {
    return workspace.textDocuments.filter((document) => isCode(document) && this.isOn(document));
  }

  isOn(document: TextDocument): boolean {
    return this.whyOff(document) === undefined;
  }

  whyOff(document: TextDocument): string | undefined {
    if (!canBeOn(document)) return `Foreword does not work in this type of file (${document.languageId}).`;
    const byHand = this.files.get(document);
    if (byHand !== undefined) return byHand ? undefined : "Foreword is switched off in this file.";
    if (!this.isOnInGeneral) return "Foreword is switched off everywhere.";
    if (isCode(document) && !workspace.getConfiguration("foreword", document).get("comments")) {
      return "This is code. For its comments, switch Foreword on in this file, or set foreword.comments.";
    }
    if (isEnabled(document)) return undefined;
    const scope = isEnabled(document.uri) ? `this language (${document.languageId})` : "this folder";
    return `Foreword is switched off for ${scope}, by the setting foreword.enabled.`;
  }

  switchFile(document: TextDocument, on: boolean): void {
    this.files.set(document, on);
    this.changed.fire();
  }

  async switchEverywhere(on: boolean): Promise<void> {
    this.files.clear();
    const settings = workspace.getConfiguration("foreword");
    await settings.update("enabled", on ? undefined : false, ConfigurationTarget.Global);
    // A workspace's value hides the user's.
    if (this.isOnInGeneral !== on) await settings.update("enabled", on, ConfigurationTarget.Workspace);
    this.changed.fire();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}

export function canBeOn(document: TextDocument): boolean {
  return isProse(document) || isCode(document);
}

function isEnabled(scope?: ConfigurationScope): boolean {
  return workspace.getConfiguration("foreword", scope).get("enabled", true);
}
