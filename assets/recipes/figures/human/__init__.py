"""What Cheng Yi and the guest have in common: skin, eyes, hair and tailoring."""
