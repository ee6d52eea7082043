"""What surrounds a running script: its text, its streams, its clocks and its end."""
