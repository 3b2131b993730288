"""What is open and what is playing. No widgets."""
