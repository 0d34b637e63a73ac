import { commands } from "vscode";

/** A value that the `when` clauses in package.json can read. */
export class ContextKey<Value> {
  value: Value | undefined;

  constructor(private readonly name: string) {}

  async set(value: Value | undefined): Promise<void> {
    if (value === this.value) return;
    this.value = value;
    await commands.executeCommand("setContext", `foreword.${this.name}`, value);
  }
}
