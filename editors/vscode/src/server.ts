import { homedir } from "node:os";
import { EventEmitter, type LogOutputChannel, workspace } from "vscode";
import {
  DidChangeConfigurationNotification,
  ExecuteCommandRequest,
  LanguageClient,
  type Middleware,
} from "vscode-languageclient/node";
import { PROSE } from "./switches";

/** The server's process and the language client that talks to it. */
export class Server {
  private client: LanguageClient | undefined;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly middleware: Middleware,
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

  async sendSettings(): Promise<void> {
    if (!this.client?.isRunning()) return;
    await this.client.sendNotification(DidChangeConfigurationNotification.type, {
      settings: { foreword: settings() },
    });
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
        initializationOptions: settings,
        middleware: this.middleware,
      },
    );
  }
}

function settings(): unknown {
  return workspace.getConfiguration().get("foreword");
}
