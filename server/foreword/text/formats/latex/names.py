"""Commands and environments by what they hold, as patterns: packages name theirs after LaTeX's own."""

from foreword.text.formats.scanner import any_of

LEVELS = ("part", "chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph")

# Commands that hold prose.
TITLES = any_of(rf"{' '.join(LEVELS)} [a-z]*title [a-z]*caption captionof\{{\w+\}} keywords opening closing")
NOTES = any_of("(?:foot|end|side|margin)note(?:text)? marginpar thanks todo")
QUOTES = any_of("enquote say textquote")
STYLES = any_of("emph text(?:bf|it|sl|sc|sf|rm|up|md|normal) underline uline [mf]box hl alert only uncover")
STYLES_AFTER_A_KEY = any_of(r"href textcolor colorbox foreignlanguage parbox multi(?:column|row)\{\w*\}")

# Commands that hold none. A noun has a place in its sentence, which passes over what is unread.
DEFINITIONS = any_of("""
    (?i:(?:re)?new|provide|declare|define)(?!line|page)[A-Za-z]+ [gex]?def let [a-z]+set(?:up)?
""")
NOUNS = any_of("""
    [A-Za-z]*ref(?:range)? [Cc]ite(?:t|author|year) [Tt]extcite [Gg]ls[a-z]*
    texttt [a-z]*code [a-z]*math[a-z]* [a-z]*equation [A-Z][a-z]+[A-Z][A-Za-z]* [A-Za-z]*@[A-Za-z@]*
""")
UNREAD = any_of("""
    [A-Za-z]*[Cc]ite[a-z]* label [a-z]*index[a-z]* footnotemark bibliography[a-z]* maketitle
    [a-z]*input[a-z]* include[a-z]* use[a-z]+ add[a-z]+ set[a-z]+ [a-z]*style protect
    [hv](?:space|fill) [a-z]+(?:skip|rule) [a-z]*(?:page|break) c?[hc]line newline q?quad xspace
    (?:no)?indent centering ragged[a-z]+ color
    tiny small (?i:large|huge) [a-z]+(?:size|series|shape|family) bf it em sc sl sf rm
""")

# Environments. Any other holds prose.
FORMULAS = any_of(
    r"(?!sub)\w*(?:equation|eqnarray|math|matrix|align)\w* gather\w* multline split array cases"
)
LISTINGS = any_of(r"(?i:\w*(?:verbatim|code)\w*) lstlisting minted alltt comment filecontents asy")
DRAWINGS = any_of(r"\w*picture \w*tikz\w* xy forest prooftree algorithm\w* thebibliography")
TABLES = any_of(r"tabu\w* longtab\w* \w*tblr")
