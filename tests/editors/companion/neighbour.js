// Another extension that works in Markdown: it offers a link after "[[" and ghost text after "==".
const { languages } = require("vscode");

const after = (marker, items) => (document, position) =>
  document.lineAt(position).text.slice(0, position.character).includes(marker) ? items : [];

exports.activate = () => {
  const provideCompletionItems = after("[[", [{ label: "linked-note" }]);
  const provideInlineCompletionItems = after("==", [{ insertText: "next door" }]);
  languages.registerCompletionItemProvider("markdown", { provideCompletionItems }, "[");
  languages.registerInlineCompletionItemProvider("markdown", { provideInlineCompletionItems });
};
