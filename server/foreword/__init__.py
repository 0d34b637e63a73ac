"""Next-word completion for prose."""
