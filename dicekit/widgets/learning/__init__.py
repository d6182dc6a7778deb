"""What every lesson is made of: questions, the exit ticket, and the keeping of progress."""
