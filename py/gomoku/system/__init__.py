"""The computer that we run on: its files, its terminal and its cores."""
