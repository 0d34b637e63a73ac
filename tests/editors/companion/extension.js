// Sets the scene for a test. It carries out the order in a file, and deletes the file when it is done.
const fs = require("node:fs/promises");
const { setTimeout } = require("node:timers/promises");
const { commands, Uri, window, workspace } = require("vscode");

const orders = {
  open: (path) => window.showTextDocument(Uri.file(path), { preview: false }),
  set: (name, value) => workspace.getConfiguration("foreword").update(name, value, true),

  async reset() {
    await commands.executeCommand("workbench.action.closeQuickOpen");
    for (const _ of window.tabGroups.all.flatMap((group) => group.tabs)) {
      await commands.executeCommand("workbench.action.revertAndCloseActiveEditor");
    }
    for (const name of ["show", "path", "enabled"]) {
      if (workspace.getConfiguration("foreword").inspect(name).globalValue !== undefined) {
        await orders.set(name, undefined);
      }
    }
    await commands.executeCommand("notifications.clearAll");
  },
};

async function obey(file) {
  for (;;) {
    const order = await fs.readFile(file, "utf8").then(JSON.parse).catch(() => setTimeout(50));
    if (!order) continue;
    await orders[order.name](...order.arguments);
    await fs.rm(file);
  }
}

exports.activate = () => {
  require("./neighbour").activate();
  obey(process.env.COMPANION_ORDERS);
};
