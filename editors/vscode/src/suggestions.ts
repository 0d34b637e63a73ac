import { Disposable, languages, workspace } from "vscode";
import { Ghost } from "./ghost";
import { Menu, opensByItself } from "./menu";
import type { Server } from "./server";
import { StaleMenuGuard } from "./stale";
import type { Switches } from "./switches";
import { Typing } from "./typing";

/** Plugs the menu and the ghost text into VS Code, for as long as a server runs. */
export class Suggestions implements Disposable {
  readonly menu: Menu;
  readonly ghost: Ghost;
  private readonly typing = new Typing();
  private providers: Disposable | undefined;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly server: Server,
    switches: Switches,
  ) {
    const { typing } = this;
    const guard = new StaleMenuGuard(switches);
    this.menu = new Menu(server, switches, typing, guard);
    this.ghost = new Ghost(server, switches, typing, this.menu);
    this.subscriptions = Disposable.from(
      typing,
      guard,
      typing.onDidEdit((keystroke) => this.ghost.follow(keystroke)),
      typing.onDidEdit((keystroke) => this.menu.follow(keystroke)),
      server.onDidChangeState(() => this.register()),
      workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration("foreword.show")) this.register();
      }),
    );
  }

  private register(): void {
    this.providers?.dispose();
    this.providers = undefined;
    if (!this.server.isRunning) return;
    this.typing.noteActivity(); // VS Code now refills any open menu, and that is not the writer asking.
    const { selector } = this.server;
    const triggerCharacters = opensByItself() ? [" "] : [];
    this.providers = Disposable.from(
      languages.registerCompletionItemProvider(selector, this.menu, ...triggerCharacters),
      languages.registerCompletionItemProvider(selector, this.ghost),
      languages.registerInlineCompletionItemProvider(selector, this.ghost),
    );
  }

  dispose(): void {
    this.providers?.dispose();
    this.subscriptions.dispose();
  }
}
