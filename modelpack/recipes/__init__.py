"""How the shipped pack and the rankers are made. Not in the wheel."""
