import { setImmediate } from "node:timers/promises";
import {
  type CancellationToken,
  commands,
  type CompletionContext,
  type CompletionItem,
  type CompletionItemProvider,
  CompletionList,
  CompletionTriggerKind,
  type Position,
  type TextDocument,
  workspace,
} from "vscode";
import { ContextKey } from "./contextKey";
import { countJoiningRows, hasQuickSuggestions, isProbe } from "./otherRows";
import { isBeforeFirstWord } from "./prose";
import type { Server } from "./server";
import type { StaleMenuGuard } from "./stale";
import type { Switches } from "./switches";
import { isInWord, type Keystroke, type Typing } from "./typing";

/** Why Foreword's menu is open. The key bindings in package.json go by it. */
type State =
  | "asked" // It takes all the keys that a menu takes.
  | "unasked" // It takes Tab and Ctrl+Down.
  | "unaskedWithDown" // It takes Down as well.
  | "entered" // The writer has moved into an unasked menu, so it is like an asked one.
  | "held"; // It has no rows, and is kept from showing.

const TRIGGER = "editor.action.triggerSuggest";
const UNASKED_ROWS = 3;
/** A request that VS Code makes by itself follows a key sooner than this. */
const REFLEX_MS = 250;

/** Fills VS Code's menu when the writer asks. With `show` at "menu" or "both", it also opens it. */
export class Menu implements CompletionItemProvider {
  private readonly state = new ContextKey<State>("menu");
  /** How many calls to open the menu are under way. Fast typing makes them overlap. */
  private readonly opening = { writer: 0, foreword: 0 };
  private followed: Keystroke | undefined;
  /** How many of an unasked menu's rows other providers have left to us. */
  private room = UNASKED_ROWS;

  constructor(
    private readonly server: Server,
    private readonly switches: Switches,
    private readonly typing: Typing,
    private readonly guard: StaleMenuGuard,
  ) {}

  get isWritersChoice(): boolean {
    return this.state.value === "asked" || this.state.value === "entered";
  }

  /** A provider cannot tell Ctrl+Space from VS Code's quick suggestions, so that key comes here first. */
  ask(): Promise<void> {
    this.followed = undefined;
    return this.open("writer", "editor.action.inlineSuggest.hide", "hideSuggestWidget", TRIGGER);
  }

  enter(): Promise<void> {
    return this.state.set("entered");
  }

  /** Letters cannot be trigger characters, so this opens the menu amid a word. */
  async follow(keystroke: Keystroke): Promise<void> {
    const { document, position, typed } = (this.followed = keystroke);
    if (isInWord(typed)) {
      await setImmediate(); // The language client has yet to send this edit.
      const rows = await this.unaskedRows(document, position);
      if (!rows.length || this.followed !== keystroke) return;
      await this.open("foreword", { command: TRIGGER, args: { auto: true } });
    } else if (typed && !(typed === " " && opensByItself())) {
      // This has ended our menu, and may open another provider's.
      await this.state.set(undefined);
    }
  }

  async provideCompletionItems(
    document: TextDocument,
    position: Position,
    token: CancellationToken,
    context: CompletionContext,
  ): Promise<CompletionList | undefined> {
    if (isProbe(context)) return undefined;
    if (!this.switches.isOn(document) || !this.isAsked(document, position, context)) {
      return this.offerUnasked(document, position, token, context);
    }
    void this.state.set("asked");
    return this.list(await this.server.menu(document, position, true));
  }

  private async open(opener: keyof Menu["opening"], ...steps: unknown[]): Promise<void> {
    this.opening[opener]++;
    try {
      await commands.executeCommand("runCommands", { commands: steps });
    } finally {
      this.opening[opener]--;
    }
  }

  private isAsked(document: TextDocument, position: Position, { triggerKind }: CompletionContext): boolean {
    const wasAsked = this.state.value === "asked";
    if (triggerKind === CompletionTriggerKind.TriggerCharacter) return false;
    if (triggerKind === CompletionTriggerKind.TriggerForIncompleteCompletions) return wasAsked;
    if (this.opening.writer || this.opening.foreword) return this.opening.writer > 0;
    if (this.typing.justTyped(document, position) && hasQuickSuggestions(document)) return false;
    // An open menu is invoked anew after Backspace. Else a late request is the command Trigger Suggest.
    return wasAsked || (this.typing.idleMs > REFLEX_MS && (!this.state.value || this.state.value === "held"));
  }

  private async offerUnasked(
    document: TextDocument,
    position: Position,
    token: CancellationToken,
    { triggerKind }: CompletionContext,
  ): Promise<CompletionList | undefined> {
    const isInvoked = triggerKind === CompletionTriggerKind.Invoke;
    const isRefill = triggerKind === CompletionTriggerKind.TriggerForIncompleteCompletions;
    const wasOurs = isRefill || (this.state.value !== undefined && this.state.value !== "asked");
    const hasMovedBack = !this.typing.justTyped(document, position) && this.typing.idleMs <= REFLEX_MS;
    const isOursAlone = isRefill || (isInvoked && (this.opening.foreword > 0 || (wasOurs && hasMovedBack)));

    const rows = await this.unaskedRows(document, position);
    if (rows.length && !isRefill) {
      this.room = UNASKED_ROWS - (isInvoked ? await countJoiningRows(document, position) : 0);
    }
    if (token.isCancellationRequested) return undefined;
    if (rows.length && this.room > 0) {
      await this.state.set(isDownAimedAtMenu(document, position) ? "unaskedWithDown" : "unasked");
      return this.list(rows.slice(0, this.room));
    }

    // Neither is awaited: a newer request could set the state meanwhile.
    if (wasOurs) void commands.executeCommand("hideSuggestWidget");
    void this.state.set(isOursAlone ? "held" : undefined);
    return isOursAlone ? this.hold(token) : undefined;
  }

  /**
   * Any answer would let snippets and VS Code's own words fill a menu that only we had opened, and no
   * command closes a menu that does not show yet. So the request waits until something else ends it.
   */
  private hold(token: CancellationToken): Promise<undefined> {
    return new Promise((resolve) =>
      token.onCancellationRequested(() => {
        this.typing.noteActivity();
        resolve(undefined);
      }),
    );
  }

  private async unaskedRows(document: TextDocument, position: Position): Promise<CompletionItem[]> {
    const typed = this.typing.justTyped(document, position);
    const isWanted = opensByItself() && this.switches.isOn(document) && (typed === " " || isInWord(typed));
    return isWanted && !isBeforeFirstWord(document, position)
      ? this.server.menu(document, position, false)
      : [];
  }

  private list(rows: CompletionItem[]): CompletionList {
    for (const row of rows) {
      this.guard.watch(row);
      row.filterText = filterTextOf(row);
    }
    return new CompletionList(rows, true);
  }
}

export function opensByItself(): boolean {
  return workspace.getConfiguration("foreword").get("show") !== "ghost";
}

/** Nobody means to leave half a word behind, nor to move down from the end of the text. */
function isDownAimedAtMenu(document: TextDocument, position: Position): boolean {
  const isAtEnd = document.lineAt(document.lineCount - 1).range.end.isEqual(position);
  return isAtEnd || isInWord(document.lineAt(position).text.charAt(position.character - 1));
}

/**
 * At an apostrophe or a hyphen VS Code filters the rows that it has, so the filter text runs on past the
 * typed prefix. The ellipsis keeps a row that matches in full from jumping to the top.
 */
function filterTextOf({ filterText: prefix = "", insertText }: CompletionItem): string {
  return `${prefix}${String(insertText).slice(prefix.length).split(" ")[0]}…`;
}
