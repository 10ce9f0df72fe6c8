"""What is shown, worded once for the window, the TV, phones and paper."""
