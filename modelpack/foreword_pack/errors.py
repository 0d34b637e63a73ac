class UserError(Exception):
    """A fault that the user can mend. Its message names the cause and the cure, and is shown as it stands."""
