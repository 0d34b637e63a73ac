"""One reader a format. `text/syntax.py` lists them."""
