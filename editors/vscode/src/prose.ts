import { type DocumentFilter, languages, type Position, type TextDocument } from "vscode";

/** The language of the message box in the Source Control view. */
export const COMMIT_BOX = "scminput";

const LANGUAGES = [
  ...["markdown", "quarto", "rmd", "mdx"],
  ...["skill", "prompt", "instructions", "chatagent", "chatmode"],
  ...["latex", "rsweave", "typst", "restructuredtext", "org", "asciidoc"],
  ...["plaintext", "git-commit"],
];
/** These stay prose, whatever language id another extension gives them. */
const FILES = "**/*.{md,mdx,qmd,rmd,Rmd,tex,typ,rst,org,adoc,asciidoc}";
/** Other schemes hold old revisions, previews and output, which nobody writes in. */
const SCHEMES = ["file", "untitled", "vscode-userdata"];

export const PROSE = [
  { language: COMMIT_BOX },
  ...SCHEMES.flatMap((scheme) => [
    ...LANGUAGES.map((language) => ({ scheme, language })),
    { scheme, pattern: FILES },
  ]),
] satisfies DocumentFilter[];

/** Indentation, quote and list markers, and a checkbox. */
const MARKERS = /^([\s\d>*+.)-]|\[[ xX]\])*$/;

export function isProse(document: TextDocument): boolean {
  return languages.match(PROSE, document) > 0;
}

/** The server knows the languages, so any other file that can be written in counts. */
export function isCode(document: TextDocument): boolean {
  return SCHEMES.includes(document.uri.scheme) && !isProse(document);
}

export function codeIn(language: string) {
  return SCHEMES.map((scheme) => ({ scheme, language })) satisfies DocumentFilter[];
}

/** Before a line's first word, Tab has to go on indenting, so nothing is offered unasked. */
export function isBeforeFirstWord(document: TextDocument, position: Position): boolean {
  return MARKERS.test(document.lineAt(position).text.slice(0, position.character));
}
