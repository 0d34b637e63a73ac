"""From a cursor to suggestions: context, candidates, ranking, rendering."""
