"""The textbook searches, each written once and able to report every step it takes."""
