import { homedir } from "node:os";
import {
  CompletionTriggerKind,
  EventEmitter,
  type LogOutputChannel,
  type Position,
  type TextDocument,
  workspace,
} from "vscode";
import { ExecuteCommandRequest, LanguageClient } from "vscode-languageclient/node";
import { PROSE, type Switches } from "./switches";

/** Indentation, quote and list markers, and a checkbox. After only these, Tab has to go on indenting. */
const BEFORE_TEXT = /^([\s\d>*+.)-]|\[[ xX]\])*$/;

/** The language client, and the rules for when it may ask for suggestions. */
export class Server {
  private client: LanguageClient | undefined;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly switches: Switches,
    private readonly log: LogOutputChannel,
  ) {}

  get isRunning(): boolean {
    return this.client?.isRunning() ?? false;
  }

  async start(program: string): Promise<void> {
    this.log.info(`Starting ${program}`);
    this.client = this.createClient(program);
    this.client.onDidChangeState(() => this.changed.fire());
    await this.client.start();
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    // A server that does not answer is killed, so the failure needs no more than a note.
    if (client?.needsStop()) await client.dispose().catch((error) => this.log.warn(String(error)));
  }

  async execute<Result>(command: string, ...args: string[]): Promise<Result> {
    if (!this.client?.isRunning()) throw new Error("Foreword's server is not running.");
    return this.client.sendRequest(ExecuteCommandRequest.type, { command, arguments: args });
  }

  private createClient(program: string): LanguageClient {
    return new LanguageClient(
      "foreword",
      "Foreword",
      { command: program, args: ["serve"], options: { cwd: homedir() } },
      {
        documentSelector: PROSE,
        outputChannel: this.log,
        initializationOptions: () => workspace.getConfiguration().get("foreword"),
        synchronize: { configurationSection: "foreword" },
        middleware: {
          provideCompletionItem: (document, position, context, token, next) => {
            const wasAsked = context.triggerKind === CompletionTriggerKind.Invoke;
            return this.maySuggest(document, position, wasAsked)
              ? next(document, position, context, token)
              : [];
          },
          provideInlineCompletionItems: (document, position, context, token, next) =>
            this.maySuggest(document, position, false) ? next(document, position, context, token) : [],
        },
      },
    );
  }

  private maySuggest(document: TextDocument, position: Position, wasAsked: boolean): boolean {
    const before = document.lineAt(position).text.slice(0, position.character);
    return this.switches.isOn(document) && (wasAsked || !BEFORE_TEXT.test(before));
  }
}
