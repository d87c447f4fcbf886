import { homedir } from "node:os";
import { commands, type ExtensionContext, languages, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const DOCUMENT_SELECTOR = [
  { scheme: "file", language: "sharq" },
  { scheme: "untitled", language: "sharq" },
  { scheme: "file", pattern: "**/*.[sS][uU][iI]" },
];

let client: LanguageClient | undefined;

export function activate(context: ExtensionContext): void {
  context.subscriptions.push(
    workspace.onDidOpenTextDocument(startClientIfNeeded),
    workspace.onDidGrantWorkspaceTrust(startClientIfNeeded),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("uibridge") && restartClient()),
    commands.registerCommand("uibridge.restart", restartClient),
  );
  void startClientIfNeeded();
}

export async function deactivate(): Promise<void> {
  const previousClient = client;
  client = undefined;
  // A client that never started throws on dispose.
  await previousClient?.dispose().catch(() => {});
}

async function restartClient(): Promise<void> {
  await deactivate();
  await startClientIfNeeded();
}

/** A .sui file is JSON, so the extension also activates in projects that do not need the server. */
async function startClientIfNeeded(): Promise<void> {
  const hasSource = workspace.textDocuments.some((document) => languages.match(DOCUMENT_SELECTOR, document));
  if (client || !workspace.isTrusted || !hasSource) {
    return;
  }
  const command = workspace.getConfiguration("uibridge").get<string>("path") || "uibridge";
  // Windows searches the working directory for `command` first, so `cwd` must not be the project directory.
  const server = { command, args: ["lsp"], options: { cwd: homedir() } };
  client = new LanguageClient("uibridge", server, { documentSelector: DOCUMENT_SELECTOR });
  try {
    await client.start();
  } catch {
    const message = `"${command} lsp" did not start. Install "uibridge[lsp]", or set uibridge.path.`;
    if (await window.showErrorMessage(message, "Open Settings")) {
      await commands.executeCommand("workbench.action.openSettings", "uibridge.path");
    }
  }
}
