import { type DocumentFilter, languages, type Position, type TextDocument } from "vscode";

/** The language of the message box in the Source Control view. */
export const COMMIT_BOX = "scminput";

const LANGUAGES = ["markdown", "plaintext", "git-commit"];
const PROMPT_LANGUAGES = ["skill", "prompt", "instructions", "chatagent", "chatmode"];
/** These stay Markdown, whatever language id another extension gives them. */
const MARKDOWN_FILES = "**/*.{md,mdx,qmd,rmd,Rmd}";
/** Other schemes hold old revisions, previews and output, which nobody writes in. */
const SCHEMES = ["file", "untitled", "vscode-userdata"];

export const PROSE = [
  { language: COMMIT_BOX },
  ...SCHEMES.flatMap((scheme) => [
    ...[...LANGUAGES, ...PROMPT_LANGUAGES].map((language) => ({ scheme, language })),
    { scheme, pattern: MARKDOWN_FILES },
  ]),
] satisfies DocumentFilter[];

/** Indentation, quote and list markers, and a checkbox. */
const MARKERS = /^([\s\d>*+.)-]|\[[ xX]\])*$/;

export function isProse(document: TextDocument): boolean {
  return languages.match(PROSE, document) > 0;
}

/** Before a line's first word, Tab has to go on indenting, so nothing is offered unasked. */
export function isBeforeFirstWord(document: TextDocument, position: Position): boolean {
  return MARKERS.test(document.lineAt(position).text.slice(0, position.character));
}
