"""Codebreaker: start-up, and everything that knows neither Discord nor SQL."""
