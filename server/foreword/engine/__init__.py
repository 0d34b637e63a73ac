"""From the text around the cursor to suggestions. `pipeline` runs the stages in their order."""
