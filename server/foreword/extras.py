def missing_extra(extra: str, needed_by: str) -> str:
    # Foreword is in no package index, where its bare name could be a stranger's package.
    return f'{needed_by} needs the `{extra}` extra. In a clone of Foreword, run: pip install ".[{extra}]"'
