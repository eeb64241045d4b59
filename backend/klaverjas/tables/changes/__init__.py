"""What can happen at a table, as functions from one state to the next. None touches the database."""
