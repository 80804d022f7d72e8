"""A publisher's files: the config, the ledgers, pages and notes, and what they make due."""
