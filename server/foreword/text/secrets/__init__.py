"""Hides what a secret's label governs. Secrets without a label are left to `memory.lessons`."""
