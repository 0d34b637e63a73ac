"""From a document's characters to its prose, and to the word at the cursor."""
