"""What setpress records: a series' ledger, a book's, what is due, and the guard that keeps them true."""
