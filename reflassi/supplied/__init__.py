"""What a caller supplies in place of our profiles: similarities, or vectors."""
