"""Which words the pack has and how it writes them, and the two lists that ship beside it."""
