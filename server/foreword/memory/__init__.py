"""The writer's own words: read from open documents and folders, and held in RAM only."""
