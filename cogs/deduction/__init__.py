"""The forum deduction game: `/round`, `/guess`, typed guesses and forum posts."""
