"""What the handbook teaches, as rules that a computer player keeps."""
