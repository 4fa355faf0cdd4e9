"""The story, the journal and the chronicle."""
