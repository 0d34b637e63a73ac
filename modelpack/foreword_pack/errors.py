class UserError(Exception):
    """A fault that the user can mend. Its message names the cause and the cure, and is shown as it stands."""


def missing_extra(extra: str, needed_by: str) -> str:
    # Foreword is in no package index, where its bare name could be a stranger's package.
    return f'{needed_by} needs the `{extra}` extra. In a clone of Foreword, run: pip install ".[{extra}]"'
