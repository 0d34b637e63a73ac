import { spawn } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { createInterface } from "node:readline";
import type { LogOutputChannel } from "vscode";
import {
  CompletionRequest,
  createProtocolConnection,
  DidOpenTextDocumentNotification,
  InitializeRequest,
  type ProtocolConnection,
} from "vscode-languageclient/node";

const TEXT = "Thank you very m";
/** A first start unpacks the English pack, perhaps while a virus scanner reads every new file. */
const PATIENCE_MS = 120_000;

/** Starts a server, asks it for suggestions, and ends it. Throws unless it has answered with some. */
export async function tryServer(program: string, log: LogOutputChannel): Promise<void> {
  const server = spawn(program, ["serve"], { cwd: homedir(), windowsHide: true, timeout: PATIENCE_MS });
  createInterface(server.stderr).on("line", (line) => log.info(line));
  const connection = createProtocolConnection(server.stdout, server.stdin);
  connection.listen();
  const ended = once(server, "close").catch(() => undefined);
  const answers = await Promise.race([hasSuggestions(connection), ended.then(() => false)]).catch(
    () => false,
  );
  connection.dispose();
  server.kill();
  await ended;
  if (!answers) throw new Error("The new server does not answer.");
}

async function hasSuggestions(connection: ProtocolConnection): Promise<boolean> {
  const uri = "untitled:trial";
  await connection.sendRequest(InitializeRequest.type, {
    processId: process.pid,
    rootUri: null,
    capabilities: {},
  });
  await connection.sendNotification(DidOpenTextDocumentNotification.type, {
    textDocument: { uri, languageId: "plaintext", version: 1, text: TEXT },
  });
  const position = { line: 0, character: TEXT.length };
  const list = await connection.sendRequest(CompletionRequest.type, { textDocument: { uri }, position });
  return list !== null && "items" in list && list.items.length > 0;
}
