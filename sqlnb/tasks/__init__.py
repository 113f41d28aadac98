"""What a user can ask for, on any engine."""
