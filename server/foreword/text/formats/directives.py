"""The directives of Docutils and Sphinx by what they hold, as patterns. MyST has them in Markdown too."""

from foreword.text.formats.scanner import any_of

# Their first line is prose, and so is their body.
SPOKEN = any_of(r"""
    attention caution danger error hint important note tip warning admonition seealso todo topic sidebar
    rubric epigraph centered (?:list-)?table version\w+ deprecated tab(?:-item)? dropdown [\w-]*card
    margin exercise prf:\w+
""")
# Their first line is a path, a label or a size.
FRAMING = any_of("figure glossary solution toggle only container tab-set grid(?:-item)?")
# They hold no prose.
LITERAL = any_of(r"""
    [\w-]*(?:code|literal|include|python|jupyter|graph|diagram|plot|prompt|console)[\w-]* math raw doctest
    test\w+ toctree index meta image highlight autosummary productionlist csv-table mermaid uml bibliography
""")
