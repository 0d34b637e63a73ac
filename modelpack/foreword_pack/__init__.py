"""N-gram packs: the tokenizer, the file format, its reader and its builder."""
