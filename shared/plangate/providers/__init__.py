"""The three protocols behind one contract. Building, sending and parsing are kept apart."""
