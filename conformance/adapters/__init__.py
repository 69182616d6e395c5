"""Programs that speak the protocol for one implementation each."""
