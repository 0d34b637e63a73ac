"""Which files are the writer's prose, and their text."""
