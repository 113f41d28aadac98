"""Makes, changes and moves models."""
