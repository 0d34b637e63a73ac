import { Disposable, type TextDocument, type TextDocumentChangeEvent, workspace } from "vscode";
import {
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  type LanguageClient,
} from "vscode-languageclient/node";

/** The files of code that a running server has a copy of. Its client sends only those of a fixed selector. */
export class CodeFiles implements Disposable {
  private readonly sent = new Set<TextDocument>();

  private readonly subscriptions = Disposable.from(
    workspace.onDidChangeTextDocument((event) => this.change(event)),
    workspace.onDidCloseTextDocument((document) => this.close(document)),
  );

  constructor(private readonly client: LanguageClient) {}

  get languages(): string[] {
    return [...new Set([...this.sent].map((document) => document.languageId))];
  }

  /** Sends these files, and takes back all others. */
  keep(documents: TextDocument[]): void {
    for (const document of this.sent) if (!documents.includes(document)) this.close(document);
    for (const document of documents) if (!this.sent.has(document)) this.open(document);
  }

  private open(document: TextDocument): void {
    this.sent.add(document);
    const params = this.client.code2ProtocolConverter.asOpenTextDocumentParams(document);
    void this.client.sendNotification(DidOpenTextDocumentNotification.type, params);
  }

  private change(event: TextDocumentChangeEvent): void {
    const { document, contentChanges } = event;
    if (!this.sent.has(document) || !contentChanges.length) return;
    const { uri, version } = document;
    const params = this.client.code2ProtocolConverter.asChangeTextDocumentParams(event, uri, version);
    void this.client.sendNotification(DidChangeTextDocumentNotification.type, params);
  }

  private close(document: TextDocument): void {
    if (!this.sent.delete(document)) return;
    const params = this.client.code2ProtocolConverter.asCloseTextDocumentParams(document);
    void this.client.sendNotification(DidCloseTextDocumentNotification.type, params);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
